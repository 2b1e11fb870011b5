import { useState } from 'react';
import { LiveBar } from '@/domain/competition/LiveBar';
import { useCompetitionName, useSchedule } from '@/domain/competition/queries';
import { useCan, useSession } from '@/shared/api/session';
import { useWrite } from '@/shared/form/useWrite';
import { AdminPage, Section } from '@/shared/ui/AdminPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Awaiting, Notice, OfflineNotice } from '@/shared/ui/States';
import { useOutcome } from '@/shared/ui/useOutcome';
import { refreshScreens, useScreens, withoutRemoved } from './api';
import styles from './controller/controller.module.css';
import { ScreenCard } from './controller/ScreenCard';
import { AddScreen } from './controller/ScreenDialogs';

export default function ControllerScreen() {
  const screens = useScreens();
  const session = useSession();
  const staff = useCan('crew');
  const outcome = useOutcome();
  const [adding, setAdding] = useState(false);
  const schedule = useSchedule().data;
  const all = screens.data?.screens.map((screen) => ({
    ...screen,
    show: withoutRemoved(screen.show, schedule),
  }));

  return (
    <>
      <LiveBar to={staff ? '/admin' : '/'} label={useCompetitionName()} />
      <AdminPage title="Jumbotron">
        <OfflineNotice />
        {!staff && !session.isPending && <Locked email={session.data?.account?.email} />}
        {outcome.view}
        {all ? (
          <div className={styles.screens}>
            {all.map((screen) => (
              <ScreenCard
                key={screen.id}
                screen={screen}
                staff={staff}
                only={all.length === 1}
                report={outcome.report}
              />
            ))}
            {staff && <Button onClick={() => setAdding(true)}>Add a screen</Button>}
          </div>
        ) : (
          <Awaiting query={screens} />
        )}
        {staff && <Refresh />}
        {adding && <AddScreen onClose={() => setAdding(false)} />}
      </AdminPage>
    </>
  );
}

function Locked({ email }: { email: string | undefined }) {
  return (
    <Notice>
      <div className={styles.locked}>
        <p>
          Only the competition’s staff can switch the screens.
          {email && ` You are signed in as ${email}; an organizer can give you a role.`}
        </p>
        {!email && (
          <ButtonLink variant="primary" to="/login?redirect=%2Fjumbotroncontroller">
            Sign in
          </ButtonLink>
        )}
      </div>
    </Notice>
  );
}

function Refresh() {
  const refreshing = useWrite(refreshScreens);
  return (
    <Section
      plain
      title="If a screen looks stuck"
      lead="Screens catch up by themselves. This reloads every jumbotron and every open live page."
      actions={
        <Button busy={refreshing.busy} onClick={() => refreshing.run()}>
          Refresh all screens
        </Button>
      }
    >
      {refreshing.done && <Notice tone="good">Every connected screen is reloading.</Notice>}
      {refreshing.failure && <Notice tone="bad">{refreshing.failure}</Notice>}
    </Section>
  );
}
