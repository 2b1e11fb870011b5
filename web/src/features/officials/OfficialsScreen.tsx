import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { officialsQuery } from '@/domain/competition/officials';
import { count } from '@/domain/competition/words';
import { AdminPage, Section } from '@/shared/ui/AdminPage';
import { ButtonLink } from '@/shared/ui/Button';
import { Awaiting, Empty, OfflineNotice } from '@/shared/ui/States';
import { useOutcome } from '@/shared/ui/useOutcome';
import { AddOfficial } from './AddOfficial';
import type { Official } from './api';
import { EditOfficial } from './EditOfficial';
import { JudgeSignIn } from './JudgeSignIn';
import { OfficialCard } from './OfficialCard';
import styles from './officials.module.css';

function inOrder(a: Official, b: Official): number {
  const [first, second] = [a.letter ?? '', b.letter ?? ''];
  return (
    first.length - second.length || first.localeCompare(second) || a.name.localeCompare(b.name)
  );
}

function panelAdvice(judges: number): string {
  const advice =
    judges < 5 ? 'A panel is usually five or seven.' : 'Each marks from their own phone.';
  return `${count(judges, 'judge')}. ${advice}`;
}

export default function OfficialsScreen() {
  const query = useQuery(officialsQuery);
  const outcome = useOutcome();
  const [task, setTask] = useState<{ kind: 'edit' | 'signIn'; id: string }>();
  const officials = [...(query.data ?? [])].sort(inOrder);
  const judges = officials.filter(({ letter }) => letter);
  const others = officials.filter(({ letter }) => !letter);
  const subject = officials.find(({ id }) => id === task?.id);
  const nextJudge = subject && judges[judges.indexOf(subject) + 1];
  const close = () => setTask(undefined);
  // Or the dialog of a removed official would open again on Undo.
  if (task && !subject) close();

  const cards = (group: Official[]) => (
    <ul className={styles.cards}>
      {group.map((official) => (
        <OfficialCard
          key={official.id}
          official={official}
          onOpen={(kind) => setTask({ kind, id: official.id })}
          onDone={outcome.report}
        />
      ))}
    </ul>
  );

  return (
    <AdminPage
      title="Officials"
      lead="Your judges, and whoever else you’d like to credit. Their names, photos and bios appear on your public site."
    >
      <OfflineNotice />
      {query.data ? <AddOfficial /> : <Awaiting query={query} />}
      {outcome.view}
      {query.data?.length === 0 && (
        <Empty title="No officials yet">
          Start with your judges: type a name and press Enter. Each gets a letter, and a private
          link for marking from their phone.
        </Empty>
      )}
      {judges.length > 0 && (
        <Section
          plain
          title="Judges"
          lead={panelAdvice(judges.length)}
          actions={<ButtonLink to="/print-sheets?what=slips">Print sign-in slips</ButtonLink>}
        >
          {cards(judges)}
        </Section>
      )}
      {others.length > 0 && (
        <Section
          plain
          title="Other officials"
          lead={
            <>
              A title gives no access. Invite those who need to sign in as{' '}
              <Link to="/admin/staff">staff</Link>.
            </>
          }
        >
          {cards(others)}
        </Section>
      )}

      {subject && task?.kind === 'edit' && (
        <EditOfficial official={subject} onDone={outcome.report} onClose={close} />
      )}
      {subject && task?.kind === 'signIn' && (
        <JudgeSignIn
          key={subject.id}
          judge={subject}
          next={nextJudge}
          onOpen={({ id }) => setTask({ kind: 'signIn', id })}
          onClose={close}
        />
      )}
    </AdminPage>
  );
}
