import { Outlet, useLocation, useMatches } from 'react-router';
import { useCompetition } from '@/domain/competition/queries';
import styles from './chrome.module.css';
import { Footer } from './Footer';
import { TopBar } from './TopBar';

/** Whether a route has the top bar and the footer, given as its `handle`. By default it has both. */
export interface Chrome {
  topBar: boolean;
  footer: boolean;
}

export function PublicFrame() {
  const { pathname } = useLocation();
  const handle = useMatches().at(-1)?.handle as Chrome | undefined;
  const { topBar, footer } = handle ?? { topBar: !pathname.includes('admin'), footer: true };
  const archived = useCompetition().data?.archived;
  return (
    <div className={styles.frame}>
      {/* The key closes the menu after each navigation. */}
      {topBar && <TopBar key={pathname} />}
      <main>
        {archived && footer && (
          <p className={styles.archived}>
            This competition is archived. Its pages are kept here for the record.
          </p>
        )}
        <Outlet />
      </main>
      {footer && <Footer />}
    </div>
  );
}
