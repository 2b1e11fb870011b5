import { Navigate } from 'react-router';
import { useCompetition, useSchedule } from '@/domain/competition/queries';
import { hasBegun } from '@/domain/competition/schedule';
import { useDashboard } from '@/domain/dashboard/queries';
import { useCan, useSession } from '@/shared/api/session';
import { AdminPage } from '@/shared/ui/AdminPage';
import { ButtonLink } from '@/shared/ui/Button';
import { Awaiting, Empty, OfflineNotice } from '@/shared/ui/States';
import { Attention } from './Attention';
import { Checklist } from './Checklist';
import styles from './dashboard.module.css';
import { Figures } from './Figures';
import { SitePanel } from './SitePanel';
import { TheDay } from './TheDay';
import { whenAndWhere } from './whenAndWhere';

/** Someone with several roles lands on the first. */
const OWN_SCREENS = [
  { role: 'scrutineer', to: '/admin/scrutineer' },
  { role: 'chairman', to: '/admin/chairman' },
  { role: 'deckCaptain', to: '/admin/deckcaptain' },
  { role: 'mc', to: '/admin/mc' },
] as const;

const WELCOME = 'Welcome. Work down the list, and your site is ready in a few minutes.';

export default function DashboardScreen() {
  const session = useSession().data;
  if (useCan('organize')) return <Dashboard />;
  const own = OWN_SCREENS.find(({ role }) => session?.roles.includes(role));
  if (own) return <Navigate to={own.to} replace />;
  const follow = <ButtonLink to="/live">Follow live</ButtonLink>;
  return (
    <Empty as="h1" title="You don’t have a role here" action={follow}>
      You are signed in as {session?.account?.email}; an organizer can invite you.
    </Empty>
  );
}

function Dashboard() {
  const competition = useCompetition();
  const dashboard = useDashboard();
  const schedule = useSchedule();
  if (!competition.data || !dashboard.data || !schedule.data) {
    return (
      <AdminPage title="Dashboard">
        <Awaiting query={[competition, schedule].find(({ data }) => !data) ?? dashboard} />
      </AdminPage>
    );
  }

  const { checklist, attention } = dashboard.data;
  const { archived } = competition.data;
  const begun = hasBegun(schedule.data);
  const site = <SitePanel competition={competition.data} />;
  return (
    <AdminPage title="Dashboard" lead={whenAndWhere(competition.data) || (!begun && WELCOME)}>
      <OfflineNotice />
      {archived ? (
        site
      ) : (
        <div className={styles.top}>
          {begun ? (
            <>
              <div className={styles.stack}>
                <TheDay schedule={schedule.data} />
                <Attention items={attention} />
              </div>
              {site}
            </>
          ) : checklist.some(({ done }) => !done) ? (
            <>
              <Checklist checklist={checklist} />
              <div className={styles.stack}>
                {site}
                <Attention items={attention} />
              </div>
            </>
          ) : (
            <>
              <Attention items={attention} />
              {site}
            </>
          )}
        </div>
      )}
      <Figures dashboard={dashboard.data} />
    </AdminPage>
  );
}
