import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { failureOf, isStale, isUnanswered } from '@/shared/api/problem';
import { queryClient } from '@/shared/api/queryClient';
import { reportFailure } from '@/shared/api/unseenFailures';

export interface WriteOptions<Input, Answer> {
  /** Reads again what the write bears on. It follows a refusal too: the screen may have been old. */
  refresh?: () => unknown;
  /** Neither of these is called once the component has gone. */
  onDone?: (answer: Answer, input: Input) => void;
  onFail?: (error: unknown, input: Input) => void;
  /** Names the write if it fails after the component has gone. By default, the heading over it. */
  label?: (input: Input) => string;
  /** Writes of other inputs wait their turn, where by default they are turned away. */
  queue?: string;
  /** What a refusal can be due to, as JSON. Once that changes, the refusal is no longer shown. */
  dependsOn?: unknown;
}

function heading(): string {
  const title = document.querySelector('dialog[open] h2') ?? document.querySelector('h1');
  return title?.textContent ?? document.title;
}

/** A change on the server. Call it in the component that shows its `failure`. */
export function useWrite<Input = void, Answer = unknown>(
  write: (input: Input) => Promise<Answer>,
  { refresh, onDone, onFail, label = heading, queue, dependsOn }: WriteOptions<Input, Answer> = {},
) {
  // A ref, to turn away a second press that comes before the next render.
  const running = useRef(new Set<Input>());
  // The mutation reports only after the event, by when React has put a controlled checkbox back.
  const [latest, setLatest] = useState<{ input: Input }>();
  const mounted = useRef(false);
  useEffect(() => {
    mounted.current = true;
    return () => void (mounted.current = false);
  }, []);

  async function send(input: Input): Promise<Answer> {
    const answer = await write(input).catch(async (error: unknown) => {
      if (isStale(error)) await queryClient.invalidateQueries();
      // On a dead network the reading would hang as well, and hold back the news.
      else if (isUnanswered(error)) void refresh?.();
      else await refresh?.();
      throw error;
    });
    await refresh?.();
    return answer;
  }

  const mutation = useMutation({
    scope: queue ? { id: queue } : undefined,
    mutationFn: ({ input }: { input: Input; name: string; situation?: string }) => send(input),
    onSettled: (_answer, _error, settled) => {
      running.current.delete(settled.input);
      setLatest((latest) => (latest === settled ? undefined : latest));
    },
    onSuccess: (answer, { input }) => {
      if (mounted.current) onDone?.(answer, input);
    },
    onError: (error, { input, name }) => {
      if (mounted.current) onFail?.(error, input);
      else reportFailure(name, error, () => send(input));
    },
  });

  const situation = JSON.stringify(dependsOn);
  const outdated = mutation.isError && mutation.variables.situation !== situation;
  const error = outdated ? null : mutation.error;
  const { reset } = mutation;
  useEffect(() => {
    if (outdated && running.current.size === 0) reset();
  }, [outdated, reset]);

  return {
    run: (input: Input): void => {
      if (queue ? running.current.has(input) : running.current.size > 0) return;
      running.current.add(input);
      const attempt = { input, name: label(input), situation };
      setLatest(attempt);
      mutation.mutate(attempt);
    },
    /** Forgets what came of the last write. */
    reset: (): void => {
      if (running.current.size === 0) reset();
    },
    busy: latest !== undefined || mutation.isPending,
    done: mutation.isSuccess,
    input: (latest ?? mutation.variables)?.input,
    answer: mutation.data,
    error,
    /** Why the last write failed, as a sentence. */
    failure: error ? failureOf(error) : undefined,
  };
}

export type Write<Input> = ReturnType<typeof useWrite<Input>>;
