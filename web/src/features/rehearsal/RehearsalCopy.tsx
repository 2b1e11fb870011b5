import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { useWrite } from '@/shared/form/useWrite';
import { Section } from '@/shared/ui/AdminPage';
import { Button, ButtonAnchor } from '@/shared/ui/Button';
import { CopyLink } from '@/shared/ui/CopyLink';
import { Awaiting } from '@/shared/ui/States';
import { useOutcome } from '@/shared/ui/useOutcome';
import { deleteRehearsal, rehearsalQuery, rereadRehearsal, startRehearsal } from './api';
import styles from './rehearsal.module.css';

/** Neither can be undone, and volunteers may be in the middle of it. */
const QUESTIONS = {
  restart: {
    title: 'Restart the rehearsal?',
    submitLabel: 'Restart',
    text: 'Everything done in the rehearsal is thrown away, and the real competition is copied again as it stands now.',
    write: startRehearsal,
    done: 'The rehearsal has started over. Its judges have new links.',
  },
  delete: {
    title: 'Delete the rehearsal?',
    submitLabel: 'Delete',
    text: 'Its address stops working for anyone who is using it. The real competition is not touched.',
    write: deleteRehearsal,
    done: 'The rehearsal is deleted.',
  },
};

/** On a real competition: makes, opens, restarts and deletes its copy. */
export function RehearsalCopy() {
  const rehearsal = useQuery(rehearsalQuery);
  const outcome = useOutcome();
  const [asking, ask] = useState<keyof typeof QUESTIONS>();
  const making = useWrite(startRehearsal, {
    refresh: rereadRehearsal,
    onDone: () => outcome.report({ message: 'The rehearsal is ready.' }),
    onFail: outcome.fail,
  });

  if (!rehearsal.data) return <Awaiting query={rehearsal} />;
  const { url } = rehearsal.data;
  const question = asking && QUESTIONS[asking];
  return (
    <>
      {outcome.view}
      {url ? (
        <Section
          title="Your rehearsal"
          lead="Give your volunteers this address. They sign in as they do here, and have the same roles."
        >
          <CopyLink label="The rehearsal’s address" link={url} />
          <div className={styles.buttons}>
            <ButtonAnchor
              variant="primary"
              href={new URL('/admin/rehearsal', url).href}
              target="_blank"
            >
              Open the rehearsal
            </ButtonAnchor>
            <Button onClick={() => ask('restart')}>Restart</Button>
            <Button variant="quiet" onClick={() => ask('delete')}>
              Delete
            </Button>
          </div>
        </Section>
      ) : (
        <Section
          title="No rehearsal yet"
          lead="It gets an address of its own, and a banner on every page."
        >
          <div className={styles.buttons}>
            <Button variant="primary" busy={making.busy} onClick={() => making.run()}>
              Make a rehearsal
            </Button>
          </div>
        </Section>
      )}
      <dl className={styles.facts}>
        <div>
          <dt>Copied</dt>
          <dd>Events, dancers, the schedule and judges. Your staff have their roles there too.</dd>
        </div>
        <div>
          <dt>Left behind</dt>
          <dd>Dancers’ email addresses, money and marks. Judges get new links.</dd>
        </div>
        <div>
          <dt>Never touched</dt>
          <dd>The real competition, and every dancer’s record.</dd>
        </div>
      </dl>
      {question && (
        <ConfirmDialog
          danger
          title={question.title}
          submitLabel={question.submitLabel}
          write={() => question.write().then(() => outcome.report({ message: question.done }))}
          refresh={rereadRehearsal}
          onClose={() => ask(undefined)}
        >
          <p>{question.text}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
