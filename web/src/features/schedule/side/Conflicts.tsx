import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { Button } from '@/shared/ui/Button';
import type { Conflict } from '../plan/api';
import { useBoard, useWhen } from '../plan/board';
import styles from './side.module.css';

const KINDS: Record<Conflict['kind'], string> = {
  shortRest: 'Waits for rest',
  twoFloors: 'Needed on two floors',
  costumeChange: 'Short costume change',
  overrun: 'Pinned start missed',
};

const PAGE = 25;
const NAMES_SHOWN = 6;

interface Props {
  conflicts: Conflict[];
  onReveal: (id: string) => void;
}

export function Conflicts({ conflicts, onReveal }: Props) {
  const { rows } = useBoard();
  const when = useWhen();
  const [limit, setLimit] = useState(PAGE);
  return (
    <>
      <ul className={styles.conflicts} aria-label="Conflicts">
        {conflicts.slice(0, limit).map(({ kind, itemId, otherId, message, dancers, judges }) => {
          const row = rows.find(({ id }) => id === itemId);
          return (
            <li key={`${kind} ${itemId} ${otherId}`}>
              <button type="button" onClick={() => onReveal(itemId)}>
                {KINDS[kind]} <span>{row?.planned && when(row.planned.start)}</span>
                <span className="visually-hidden">: show {row?.title}</span>
              </button>
              <p>{message}</p>
              <People noun="dancer" names={dancers} />
              <People noun="judge" names={judges} />
            </li>
          );
        })}
      </ul>
      {conflicts.length > limit && (
        <Button size="small" onClick={() => setLimit(limit + 4 * PAGE)}>
          Show more ({conflicts.length - limit} left)
        </Button>
      )}
    </>
  );
}

function People({ noun, names }: { noun: string; names: string[] }) {
  if (names.length === 0) return null;
  const heading = count(names.length, noun);
  return names.length > NAMES_SHOWN ? (
    <details className={styles.quiet}>
      <summary>{heading}</summary>
      {names.join(', ')}
    </details>
  ) : (
    <p className={styles.quiet}>
      {heading}: {names.join(', ')}
    </p>
  );
}
