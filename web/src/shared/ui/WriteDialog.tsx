import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formError } from '@/shared/api/fieldErrors';
import { FormDialog } from './FormDialog';

interface Props<Answer> {
  title: string;
  submitLabel: string;
  ready?: boolean;
  danger?: boolean;
  write: () => Promise<Answer>;
  onDone?: (answer: Answer) => void;
  /** Comes last, and after a refusal too, which may mean that the screen was stale. */
  onSettled?: () => unknown;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before a write that needs a word more, or that cannot be undone. It closes once done. */
export function WriteDialog<Answer>({ write, onDone, onSettled, ...dialog }: Props<Answer>) {
  const writing = useMutation({
    mutationFn: write,
    onSuccess: (answer) => {
      dialog.onClose();
      onDone?.(answer);
    },
    onSettled: () => onSettled?.(),
  });
  return (
    <FormDialog
      {...dialog}
      busy={writing.isPending}
      refusal={formError(writing.error, [])}
      onSubmit={() => writing.mutate()}
    />
  );
}
