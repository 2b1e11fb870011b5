import { spell } from '@/domain/competition/words';
import type { Sheet } from '@/domain/scrutineering/types';
import { classes } from '@/shared/ui/classes';
import type { CardSlot } from '../types';
import { countedCard, danceName, isDropped, liveMarks, marksWanted, numberLookup } from './cards';
import styles from './cards.module.css';

interface Props {
  sheet: Sheet;
  onType?: (slot: CardSlot) => void;
}

/** Which cards are in, judge by dance. */
export function CardBoard({ sheet, onType }: Props) {
  return (
    <div className={styles.board} role="group" aria-label="Cards" tabIndex={0}>
      <table className={styles.table}>
        <thead>
          <tr>
            <td />
            {sheet.panel.map(({ id, letter, name }) => (
              <th key={id} scope="col" title={name}>
                <b>{letter}</b> {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.slots.map(({ danceId, name, withdrawn }) => (
            <tr key={danceId}>
              <th scope="row">
                {spell(name)}
                {withdrawn.length > 0 && (
                  <small> without {withdrawn.map(numberLookup(sheet)).join(', ')}</small>
                )}
              </th>
              {sheet.panel.map(({ id, letter }) => (
                <td key={id}>
                  <Cell
                    sheet={sheet}
                    onType={onType}
                    letter={letter}
                    slot={{ judgeId: id, danceId }}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Cell({ sheet, slot, letter, onType }: Props & { slot: CardSlot; letter: string }) {
  const counted = countedCard(sheet, slot);
  const marks = liveMarks(sheet, counted?.card);
  if (isDropped(sheet, slot)) {
    return <span className={classes(styles.cell, styles.dropped)}>Dropped</span>;
  }
  const [look, words] = !counted
    ? [styles.missing, 'Waiting']
    : counted.fault
      ? [styles.faulty, 'Faulty']
      : counted.warning
        ? [styles.odd, marks.length === 0 ? 'Blank' : `${marks.length} of ${marksWanted(sheet)}`]
        : [styles.in, counted.card.source === 'paper' ? 'Typed' : 'In'];
  const className = classes(styles.cell, look);

  if (!onType) return <span className={className}>{words}</span>;
  return (
    <button
      className={className}
      aria-label={`Judge ${letter}, ${danceName(sheet, slot)}: ${words}`}
      title={marks.map(numberLookup(sheet)).join(' ') || 'Type this card'}
      onClick={() => onType(slot)}
    >
      {words}
    </button>
  );
}
