import { useState } from 'react';
import { Link } from 'react-router';
import { count } from '@/domain/competition/words';
import { EntryFormView } from '@/domain/entries/EntryFormView';
import type { Schemas } from '@/shared/api/types';
import { Notice } from '@/shared/ui/States';
import { teamPath } from './paths';
import styles from './team.module.css';

const reveal = (element: HTMLElement | null) => element?.focus();

/** Stays put after each dancer, with a fresh form for the next. */
export function AddDancer({ team, mode }: { team: Schemas['Team']; mode: 'captain' | 'admin' }) {
  const [last, setLast] = useState<Schemas['DancerFile']>();
  return (
    <div className={styles.stack}>
      {last ? (
        <div key={last.person.id} ref={reveal} tabIndex={-1} className={styles.added}>
          <Notice tone="good">
            <Link to={teamPath(team.schoolId, { dancer: last.person.id })}>
              {last.person.firstName} {last.person.lastName}
            </Link>{' '}
            is on the team{last.entries.length > 0 && `, in ${count(last.entries.length, 'event')}`}
            . Who is next?
          </Notice>
        </div>
      ) : (
        <p className={styles.aside}>
          More than a few to enter?{' '}
          <Link to={teamPath(team.schoolId, { view: 'sheet' })}>Upload or paste a sheet</Link>
        </p>
      )}
      <EntryFormView mode={mode} school={team.name} onEntered={setLast} />
    </div>
  );
}
