import { memo } from 'react';
import { Link } from 'react-router';
import { count } from '@/domain/competition/words';
import { type Money, useMoney } from '@/domain/money/money';
import { Badge } from '@/shared/ui/Badge';
import { classes } from '@/shared/ui/classes';
import { VirtualList } from '@/shared/ui/VirtualList';
import type { RosterRow } from '../api';
import { nameOf } from '../words';
import styles from './dancers.module.css';

export interface Opening {
  addressOf: (personId: string, search: string) => string;
  lastOpened: string | undefined;
  onOpen: (personId: string) => void;
}

interface Props extends Opening {
  found: RosterRow[];
  /** What found them, which may not be in the page's address yet. */
  search: string;
}

/** Back from a dancer's page, the keyboard carries on from their row. */
function takeIdleFocus(link: HTMLElement | null): void {
  if (document.activeElement === document.body) link?.focus({ preventScroll: true });
}

export const DancerRows = memo(function DancerRows(props: Props) {
  const { found, search, addressOf, lastOpened, onOpen } = props;
  const money = useMoney();
  return (
    <div className={styles.table}>
      <div className={classes(styles.row, styles.head, 'eyebrow')} aria-hidden>
        <span>No.</span>
        <span>Dancer</span>
        <span>School</span>
        <span className={styles.figure}>Entries</span>
        <span className={styles.figure}>Fee</span>
      </div>
      <VirtualList label="Dancers" items={found} rowHeight={48} getKey={({ person }) => person.id}>
        {(row) => (
          <Link
            className={styles.row}
            to={addressOf(row.person.id, search)}
            onClick={() => onOpen(row.person.id)}
            ref={row.person.id === lastOpened ? takeIdleFocus : undefined}
          >
            <Cells row={row} money={money} />
          </Link>
        )}
      </VirtualList>
    </div>
  );
});

function Cells({ row: { person, entries, fee, flags }, money }: { row: RosterRow; money: Money }) {
  const open = flags.filter(({ waivedBecause }) => waivedBecause === null).length;
  return (
    <>
      <span className={styles.number}>{person.number}</span>{' '}
      <span className={styles.name}>
        <strong>{nameOf(person)}</strong>{' '}
        {open > 0 && <Badge tone="warn">{count(open, 'flag')}</Badge>}{' '}
        {person.checkedInAt && <Badge tone="good">Checked in</Badge>}
      </span>{' '}
      <span className={styles.school}>{person.school}</span>{' '}
      <span className={classes(styles.figure, styles.entries)}>
        {count(entries, 'entry', 'entries')}
      </span>{' '}
      <span className={styles.figure}>{money(fee)}</span>
    </>
  );
}
