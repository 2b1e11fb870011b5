import { useSyncExternalStore } from 'react';
import { failureOf, isUnanswered } from './problem';
import { Watchers } from '@/shared/device/watchers';

/** A write that failed with nothing left on the screen to say so. */
interface Failure {
  id: number;
  label: string;
  message: string;
  retry?: () => void;
}

let failures: Failure[] = [];
let lastId = 0;
const watchers = new Watchers();

function show(next: Failure[]): void {
  failures = next;
  watchers.notify();
}

export const useFailures = () => useSyncExternalStore(watchers.add, () => failures);

export const dismissFailure = (id: number) => show(failures.filter((other) => other.id !== id));

export const forgetFailures = () => show([]);

export function reportFailure(label: string, error: unknown, again: () => Promise<unknown>): void {
  const id = ++lastId;
  function retry(): void {
    dismissFailure(id);
    again().catch((error: unknown) => reportFailure(label, error, again));
  }
  const message = failureOf(error);
  show([...failures, { id, label, message, retry: isUnanswered(error) ? retry : undefined }]);
}
