import type { ReactNode } from 'react';
import { Dialog } from '@/shared/ui/Dialog';
import { Form } from './Form';
import { useForm } from './useForm';

interface Props<Answer> {
  title: string;
  submitLabel: string;
  ready?: boolean;
  danger?: boolean;
  write: () => Promise<Answer>;
  refresh?: () => unknown;
  onDone?: (answer: Answer) => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before a write that has no fields, and closes once it is done. */
export function ConfirmDialog<Answer>(props: Props<Answer>) {
  const { title, write, refresh, onDone, onClose, ...frame } = props;
  const form = useForm({
    saved: {},
    save: () => write(),
    refresh,
    onDone: (answer) => {
      onClose();
      onDone?.(answer);
    },
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form} {...frame} />
    </Dialog>
  );
}
