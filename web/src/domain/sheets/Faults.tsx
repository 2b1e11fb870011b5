import { messageOf, Problem } from '@/shared/api/problem';
import { Notice } from '@/shared/ui/States';
import { Lines } from './Lines';

export function Faults({ error }: { error: unknown }) {
  const message = messageOf(error);
  const rows = error instanceof Problem ? error.errors.map((row) => row.message) : [];
  return (
    <>
      <Notice tone="bad">{message}</Notice>
      <Lines label="Problems" lines={rows.filter((row) => !message.includes(row))} />
    </>
  );
}
