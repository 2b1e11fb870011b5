import { useIsFetching } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { isReadOnly, useCompetition } from '@/domain/competition/queries';
import { DancerPanel } from '@/domain/entries/DancerPanel';
import { entriesChanged, rosterQuery } from '@/domain/entries/queries';
import { isAnonymous } from '@/domain/entries/words';
import { api, unwrap } from '@/shared/api/client';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { Section } from '@/shared/ui/AdminPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Empty, Loading } from '@/shared/ui/States';
import { pathOf, type Person, type RosterRow } from '../api';
import common from '../competitors.module.css';
import { MergeDialog } from '../duplicates/MergeDialog';
import { nameOf } from '../words';
import { DancerMail } from './DancerMail';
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

/** The list's link had the focus, and is no longer on the page. */
const takeFocus = (heading: HTMLElement | null) => heading?.focus({ preventScroll: true });

interface Task {
  verb: 'merge' | 'delete';
  person: Person;
}

/** The dialogs are kept apart from the page, since they outlast the dancer whom they remove. */
export function OpenDancer({ onGone, ...page }: Props) {
  const [task, setTask] = useState<Task>();
  const close = () => setTask(undefined);
  return (
    <>
      <DancerPage {...page} onTask={setTask} />
      {task?.verb === 'merge' && (
        <MergeDialog person={task.person} roster={page.roster} onDone={onGone} onClose={close} />
      )}
      {task?.verb === 'delete' && (
        <ConfirmDialog
          title={`Delete ${nameOf(task.person)}?`}
          submitLabel="Delete"
          danger
          write={() =>
            unwrap(api.DELETE('/api/v1/people/{personId}', { params: pathOf(task.person) }))
          }
          refresh={entriesChanged}
          onDone={() => onGone(`Deleted ${nameOf(task.person)}.`)}
          onClose={close}
        >
          <p>Their details go for good, and their number becomes free.</p>
        </ConfirmDialog>
      )}
    </>
  );
}

type PageProps = Omit<Props, 'onGone'> & { onTask: (task: Task) => void };

function DancerPage({ personId, roster, back, onLeave, onTask }: PageProps) {
  const readOnly = isReadOnly(useCompetition().data);
  const refreshing = useIsFetching({ queryKey: rosterQuery.queryKey }) > 0;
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

  return (
    <>
      <header className={styles.heading}>
        <Link to={back} onClick={onLeave}>
          <span aria-hidden>‹ </span>All dancers
        </Link>
        <h2 ref={takeFocus} tabIndex={-1}>
          {nameOf(person)}
        </h2>
      </header>
      <fieldset className={common.stack} disabled={readOnly}>
        <div className={styles.columns}>
          <DancerPanel personId={personId} viewer="admin" />
          <div className={common.stack}>
            <NumberAndBilling person={person} />
            {person.email && <DancerMail email={person.email} />}
            {isAnonymous(person) ? (
              <Section
                title="Name removed"
                lead="This dancer had their name removed, so they can’t be renamed, merged or deleted."
              />
            ) : (
              <Section
                title="Entered by mistake?"
                lead={entries > 0 && 'To delete them, drop their entries first.'}
              >
                <div className={common.buttons}>
                  <Button size="small" onClick={() => onTask({ verb: 'merge', person })}>
                    Merge into another
                  </Button>
                  <Button
                    size="small"
                    variant="danger"
                    disabled={entries > 0}
                    onClick={() => onTask({ verb: 'delete', person })}
                  >
                    Delete
                  </Button>
                </div>
              </Section>
            )}
          </div>
        </div>
      </fieldset>
    </>
  );
}
