import { count } from '@/domain/competition/words';
import type { Sheet } from '@/domain/scrutineering/types';
import { Notice } from '@/shared/ui/States';
import { cardWarnings } from '../cards/cards';

/** A couple that joins a final makes every card faulty at once. */
const FAULTS_SHOWN = 4;

export function Warnings({ sheet }: { sheet: Sheet }) {
  if (sheet.state === 'posted') return null;
  const faults = sheet.cards.flatMap(({ fault }) => fault ?? []);
  const more = faults.splice(FAULTS_SHOWN).length;
  if (more > 0) faults.push(`${count(more, 'more card is', 'more cards are')} faulty.`);
  const warnings = [...cardWarnings(sheet), ...sheet.warnings];
  const lines = (sentences: string[]) => sentences.map((words) => <p key={words}>{words}</p>);
  return (
    <>
      {faults.length > 0 && <Notice tone="bad">{lines(faults)}</Notice>}
      {warnings.length > 0 && <Notice tone="warn">{lines(warnings)}</Notice>}
    </>
  );
}
