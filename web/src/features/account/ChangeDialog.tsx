import type { ComponentProps, ReactNode } from 'react';
import { Dialog } from '@/shared/ui/Dialog';
import { MutationForm } from '@/shared/ui/MutationForm';

type Form = ComponentProps<typeof MutationForm>;

interface Props extends Omit<Form, 'mutation' | 'cancellable'> {
  title: string;
  change: Form['mutation'] & { dialog: ReactNode };
  onClose: () => void;
}

export function ChangeDialog({ title, change, onClose, ...form }: Props) {
  return (
    <>
      <Dialog title={title} onClose={onClose}>
        <MutationForm mutation={change} cancellable {...form} />
      </Dialog>
      {change.dialog}
    </>
  );
}
