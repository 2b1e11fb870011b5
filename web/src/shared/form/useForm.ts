import {
  type ChangeEvent,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import {
  type DefaultValues,
  type FieldError,
  type FieldErrors,
  type FieldValues,
  get,
  type Path,
  type PathValue,
  set,
  useForm as useFields,
  useWatch,
} from 'react-hook-form';
import { Problem } from '@/shared/api/problem';
import { draftNamed } from './drafts';
import { type Changes, changesIn, type Edits, rebase, same } from './edits';
import { useWrite } from './useWrite';

export interface Submission<Values> extends Edits<Values> {
  changes: Changes<Values>;
}

export interface FormOptions<Values, Answer> {
  /** What the server holds now, as the inputs hold it; for something new, the blank form. */
  saved: Values;
  /** PATCH the `changes`, or PUT the `values` with `was`. This or `refresh` updates `saved`. */
  save: (submission: Submission<Values>) => Promise<Answer>;
  refresh?: () => unknown;
  onDone?: (answer: Answer, values: Values) => void;
  /** As for `useWrite`. */
  dependsOn?: unknown;
  /** Messages by field, for what neither an input's attributes nor the server can check. */
  check?: (values: Values) => Partial<Record<string, string>>;
  /** Drops blank rows and the like on submitting. It shows, so a refusal points at the right row. */
  tidy?: (values: Values) => Values;
  /** Names a form that fills a page. Its edits are kept on the device until saved or discarded. */
  draft?: string;
}

type Input = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const LONGEST_QUOTE = 200;

function errorsOf<Values extends FieldValues>(messages: Partial<Record<string, string>> = {}) {
  const errors: FieldErrors<Values> = {};
  for (const [name, message] of Object.entries(messages)) {
    if (message) set(errors, name, { type: 'check', message });
  }
  return errors;
}

/** Edits laid over what the server holds, and their saving. Give it to a `Form`. */
export function useForm<Values extends FieldValues, Answer = unknown>(
  options: FormOptions<Values, Answer>,
) {
  const { saved, save, refresh, onDone, dependsOn, check, tidy } = options;
  const [draft] = useState(() => (options.draft ? draftNamed<Values>(options.draft) : undefined));
  const fields = useFields<Values>({
    defaultValues: saved as DefaultValues<Values>,
    resolver: (values) => {
      const errors = errorsOf<Values>(check?.(values));
      return Object.keys(errors).length > 0 ? { values: {}, errors } : { values, errors: {} };
    },
  });
  const values = useWatch({ control: fields.control }) as Values;
  const { errors, defaultValues, submitCount } = fields.formState;
  const was = defaultValues as Values;
  const [undo, setUndo] = useState<Edits<Values>>();
  const justSaved = useRef<Values>(undefined);

  function load(edits: Edits<Values>): void {
    const kept = { keepErrors: true, keepSubmitCount: true };
    fields.reset(edits.was, kept);
    fields.reset(edits.values, { ...kept, keepDefaultValues: true });
  }

  const write = useWrite(
    async (edits: Edits<Values>) => {
      const answer = await save({ ...edits, changes: changesIn(edits) });
      // Here, as the page may have been left by now.
      if (same(draft?.read()?.values, edits.values)) draft?.keep(undefined);
      return answer;
    },
    {
      refresh,
      dependsOn,
      onDone: (answer, sent) => {
        justSaved.current = sent.values;
        onDone?.(answer, sent.values);
      },
      onFail: (error) => {
        for (const { field, message } of error instanceof Problem ? error.errors : []) {
          fields.setError(field as Path<Values>, { message });
        }
      },
    },
  );

  // The stream may tell of our own save before its answer arrives, so nothing moves until then.
  const rebased = write.busy ? undefined : rebase({ was, values }, saved);
  const conflicts = rebased?.conflicts ?? [];
  const dirty = !same(was, values);

  useLayoutEffect(() => {
    if (!rebased) return;
    const sent = justSaved.current;
    justSaved.current = undefined;
    // Whatever was typed while the request traveled stays unsaved.
    if (sent) load({ was: saved, values: rebase({ was: sent, values }, saved).values });
    else if (!same(rebased.was, was)) load(rebased);
  });

  const restoreDraft = useEffectEvent(() => {
    const edits = draft?.read();
    if (edits) load(rebase(edits, saved));
  });
  useLayoutEffect(() => restoreDraft(), []);
  const keepDraft = useEffectEvent(() => {
    // Not this render's values, which on the first are from before the draft was restored.
    const now = fields.getValues();
    draft?.keep(same(was, now) ? undefined : { was, values: now });
  });
  useEffect(() => keepDraft(), [was, values]);

  function forgetOutcome(): void {
    write.reset();
    setUndo(undefined);
  }

  function setValue<Name extends Path<Values>>(name: Name, value: PathValue<Values, Name>): void {
    forgetOutcome();
    fields.clearErrors(name);
    fields.setValue(name, value);
  }

  function replace(next: Values): void {
    write.reset();
    fields.clearErrors();
    setUndo(structuredClone({ was, values }));
    load({ was: saved, values: next });
  }

  function submit(from: Values): void {
    if (write.busy) return;
    setUndo(undefined);
    load({ was: from, values: tidy?.(values) ?? values });
    void fields.handleSubmit((values) => write.run({ was: from, values }))();
  }

  const shown = new Set<string>();
  function error(name: string): string | undefined {
    shown.add(name);
    const theirs: unknown = conflicts.includes(name) && get(saved, name);
    if (typeof theirs === 'string' && theirs.length <= LONGEST_QUOTE) {
      return theirs ? `Someone else changed this to “${theirs}”.` : 'Someone else cleared this.';
    }
    return get<typeof errors, FieldError | undefined>(errors, name)?.message;
  }

  return {
    values,
    dirty,
    /** The fields that were edited here, and by someone else meanwhile. */
    conflicts,
    write,
    setValue,
    set: (changes: Partial<Values>): void => {
      for (const [name, value] of Object.entries(changes)) {
        setValue(name as Path<Values>, value as PathValue<Values, Path<Values>>);
      }
    },
    /** A field's message, under the server's name for it. The form shows those nobody asks for. */
    error,
    /** The props of an input that holds text. */
    field: (name: Path<Values>) => ({
      value: get<Values, string | null>(values, name) ?? '',
      error: error(name),
      onChange: ({ target }: ChangeEvent<Input>) =>
        setValue(name, target.value as PathValue<Values, Path<Values>>),
    }),
    /** For a form whose values are held elsewhere, when one of them is edited. */
    clearErrors: (): void => {
      forgetOutcome();
      fields.clearErrors();
    },
    submit: () => submit(was),
    /** Puts other values in the place of what was typed, which `undo` brings back. */
    replace,
    discard: () => replace(saved),
    undo:
      undo &&
      ((): void => {
        forgetOutcome();
        load(undo);
      }),
    /** Ends a conflict with the other person's version of those fields. */
    takeTheirs: (): void => {
      const next = structuredClone(values);
      for (const name of conflicts) set(next, name, get(saved, name));
      replace(next);
    },
    /** Ends a conflict by saving over it. */
    overwrite: () => submit(saved),
    /** Ends a conflict with these values, made from both versions and not yet saved. */
    resolve: (next: Values): void => {
      forgetOutcome();
      load({ was: saved, values: next });
    },
    /** For `Form`. */
    view: {
      shown,
      submitCount,
      onPage: draft !== undefined,
      invalid: Object.keys(errors).length > 0,
    },
  };
}

export type FormOf<Values extends FieldValues> = ReturnType<typeof useForm<Values>>;

/** What a form's frame needs, whatever its values. */
export type AnyForm = Pick<
  FormOf<FieldValues>,
  'dirty' | 'conflicts' | 'submit' | 'discard' | 'undo' | 'takeTheirs' | 'overwrite' | 'view'
> & { write: Pick<ReturnType<typeof useWrite>, 'busy' | 'done' | 'error' | 'failure'> };
