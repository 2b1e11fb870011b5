import { useState } from 'react';
import type { Schemas } from '@/shared/api/types';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import styles from './Rows.module.css';
import { coupleOf } from './words';

type Row = Schemas['PreviewRow'];

/** What most needs the reader's eye comes first. */
const KINDS = [
  { status: 'problem', name: 'Problem', tone: 'bad' },
  { status: 'changed', name: 'Changed', tone: 'warn' },
  { status: 'new', name: 'New', tone: 'good' },
  { status: 'unchanged', name: 'Unchanged', tone: 'neutral' },
] as const;

const AT_FIRST = 20;
const MORE = 200;

/** The sheet's rows by what would become of them. Unchanged ones are listed only when asked for. */
export function Rows({ rows }: { rows: Row[] }) {
  const [only, setOnly] = useState<Row['status']>();
  const [limit, setLimit] = useState(AT_FIRST);
  const kinds = KINDS.map((kind) => ({
    ...kind,
    rows: rows.filter(({ status }) => status === kind.status),
  }));
  const chosen = kinds.find((kind) => kind.status === only && kind.rows.length > 0);
  const listed = (chosen ? [chosen] : kinds.filter(({ status }) => status !== 'unchanged')).flatMap(
    (kind) => kind.rows.map((row) => ({ kind, row })),
  );

  return (
    <div className={styles.preview}>
      <div role="group" aria-label="Show only" className={styles.tallies}>
        {kinds.map((kind) => (
          <button
            key={kind.status}
            type="button"
            className={styles[kind.tone]}
            aria-pressed={kind === chosen}
            disabled={kind.rows.length === 0}
            onClick={() => {
              setOnly(kind === chosen ? undefined : kind.status);
              setLimit(AT_FIRST);
            }}
          >
            <b>{kind.rows.length}</b>{' '}
            {kind.status === 'problem' && kind.rows.length !== 1 ? 'problems' : kind.status}
          </button>
        ))}
      </div>
      {listed.length > 0 && (
        <ul className={styles.rows} aria-label="Rows of the sheet">
          {listed.slice(0, limit).map(({ kind, row }, index) => (
            <li key={index}>
              <span className={styles.line}>Row {row.row}</span>{' '}
              <span className={styles.couple}>
                {row.number !== null && <b>{row.number} </b>}
                {(row.lead ?? row.follow) && coupleOf(row)}
              </span>{' '}
              <span className={styles.event}>{row.event}</span>{' '}
              <Badge tone={kind.tone}>{kind.name}</Badge>{' '}
              {row.notes.map((note) => (
                <p key={note} className={styles[kind.tone]}>
                  {note}
                </p>
              ))}
            </li>
          ))}
        </ul>
      )}
      {listed.length > limit && (
        <Button size="small" onClick={() => setLimit(limit + MORE)}>
          Show {Math.min(MORE, listed.length - limit)} more
        </Button>
      )}
    </div>
  );
}
