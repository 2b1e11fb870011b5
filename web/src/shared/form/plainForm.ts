import type { AnyForm } from './useForm';

const nothing = () => undefined;
const IDLE: AnyForm['write'] = { busy: false, done: false, error: null, failure: undefined };

/** For a `Form` that is no edit of a saved value. Its owner keeps the input, and makes the write. */
export const plainForm = (submit: () => void, write = IDLE): AnyForm => ({
  submit,
  write,
  dirty: true,
  conflicts: [],
  discard: nothing,
  undo: undefined,
  takeTheirs: nothing,
  overwrite: nothing,
  view: { shown: new Set(), submitCount: 0, onPage: false, invalid: false },
});
