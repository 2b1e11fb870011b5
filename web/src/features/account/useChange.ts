import { useMutation } from '@tanstack/react-query';
import { useSensitive } from '@/domain/signIn/useSensitive';
import { queryClient } from '@/shared/api/queryClient';
import { sessionQuery } from '@/shared/api/session';

/** The session carries the name and the address too. */
export const accountChanged = () =>
  Promise.all([
    queryClient.invalidateQueries({ queryKey: ['account'] }),
    queryClient.invalidateQueries({ queryKey: sessionQuery.queryKey }),
  ]);

/** A change to the account, asking for a fresh sign-in if the server does. Render its `dialog`. */
export function useChange<Answer, Input = void>(
  action: (input: Input) => Promise<Answer>,
  onDone?: (answer: Answer) => void,
) {
  const { run, dialog } = useSensitive();
  const mutation = useMutation({
    mutationFn: (input: Input) => run(() => action(input)),
    onSuccess: async (answer) => {
      await accountChanged();
      onDone?.(answer);
    },
  });
  return { ...mutation, dialog };
}
