import { Outlet, useLocation, useMatches } from 'react-router';
import { useCompetition } from '@/domain/competition/queries';
import { localMoment } from '@/shared/time/localDay';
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
  const { archived, lent } = useCompetition().data ?? {};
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
        {lent && footer && (
          <p className={styles.archived}>
            These pages follow the venue whenever it has internet. Last update:{' '}
            {localMoment(lent.updatedAt)}.
          </p>
        )}
        <Outlet />
      </main>
      {footer && <Footer />}
    </div>
  );
}
