import { useIsFetching } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { useCompetition } from '@/domain/competition/queries';
import { DancerPanel } from '@/domain/entries/DancerPanel';
import { registryChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import { Section } from '@/shared/ui/AdminPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Empty, Loading } from '@/shared/ui/States';
import { WriteDialog } from '@/shared/ui/WriteDialog';
import { about, type RosterRow, rosterQuery } from '../api';
import common from '../competitors.module.css';
import { MergeDialog } from '../duplicates/MergeDialog';
import { nameOf } from '../words';
import styles from './dancers.module.css';
import { NumberAndBilling } from './NumberAndBilling';

interface Props {
  personId: string;
  roster: RosterRow[];
  /** The list's address. */
  back: string;
  onLeave: () => void;
  /** They were deleted, or merged into the one kept. */
  onGone: (message: string, keptId?: string) => void;
}

/** The link that had the focus went with the list. */
const takeFocus = (heading: HTMLElement | null) => heading?.focus({ preventScroll: true });

export function OpenDancer({ personId, roster, back, onLeave, onGone }: Props) {
  const archived = useCompetition().data?.archived;
  const refreshing = useIsFetching({ queryKey: rosterQuery.queryKey }) > 0;
  const [task, setTask] = useState<'merge' | 'delete'>();
  const row = roster.find(({ person }) => person.id === personId);
  if (!row && refreshing) return <Loading />;
  if (!row) {
    return (
      <Empty title="No such dancer" action={<ButtonLink to={back}>All dancers</ButtonLink>}>
        They may have been deleted, or merged into someone else.
      </Empty>
    );
  }
  const { person, entries } = row;
  const name = nameOf(person);
  const close = () => setTask(undefined);

  return (
    <>
      <header className={styles.heading}>
        <Link to={back} onClick={onLeave}>
          <span aria-hidden>‹ </span>All dancers
        </Link>
        <h2 ref={takeFocus} tabIndex={-1}>
          {name}
        </h2>
      </header>
      <fieldset className={common.stack} disabled={archived}>
        <div className={styles.columns}>
          <DancerPanel personId={personId} viewer="admin" />
          <div className={common.stack}>
            <NumberAndBilling person={person} />
            <Section
              title="Entered by mistake?"
              lead={entries > 0 && 'To delete them, drop their entries first.'}
            >
              <div className={common.buttons}>
                <Button size="small" onClick={() => setTask('merge')}>
                  Merge into another
                </Button>
                <Button
                  size="small"
                  variant="danger"
                  disabled={entries > 0}
                  onClick={() => setTask('delete')}
                >
                  Delete
                </Button>
              </div>
            </Section>
          </div>
        </div>
      </fieldset>
      {task === 'merge' && (
        <MergeDialog person={person} roster={roster} onDone={onGone} onClose={close} />
      )}
      {task === 'delete' && (
        <WriteDialog
          title={`Delete ${name}?`}
          submitLabel="Delete"
          danger
          write={() => unwrap(api.DELETE('/api/v1/people/{personId}', { params: about(person) }))}
          onSettled={registryChanged}
          onDone={() => onGone(`Deleted ${name}.`)}
          onClose={close}
        >
          <p>Their details go for good, and their number becomes free.</p>
        </WriteDialog>
      )}
    </>
  );
}
