import { Link, Outlet, useLocation } from 'react-router';
import { isReadOnly, useCompetition } from '@/domain/competition/queries';
import { ROLE_NAMES } from '@/domain/competition/words';
import { messageOf } from '@/shared/api/problem';
import { signOut, useCan, useSession } from '@/shared/api/session';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { Notice } from '@/shared/ui/States';
import styles from './AdminFrame.module.css';
import { ScreenLinks } from './ScreenLinks';
import { SCREEN_GROUPS } from './screens';
import { SetupGuide } from './SetupGuide';
import { useMenu } from './useMenu';

const SCREENS = SCREEN_GROUPS.flatMap(({ screens }) => screens);

export default function AdminFrame() {
  const session = useSession().data;
  const competition = useCompetition().data;
  const leaving = useWrite(signOut, { label: () => 'Sign out' });
  const { pathname } = useLocation();
  const { open, setOpen, area, toggle } = useMenu();
  const wide = SCREENS.some(({ to, wide }) => wide && pathname.startsWith(to));
  const hasScreens = useCan('crew');
  // What is set up in a rehearsal never reaches the real competition.
  const settingUp = !isReadOnly(competition) && competition?.practice !== 'rehearsal';
  const guided = useCan('organize') && settingUp && !wide && pathname !== '/admin';
  const close = () => setOpen(false);

  return (
    <div className={classes(styles.frame, wide || !hasScreens ? styles.wide : styles.sidebar)}>
      <header ref={area} className={classes(styles.bar, open && styles.open)}>
        <a href="#screen" className={styles.skip}>
          Skip to content
        </a>
        <button
          ref={toggle}
          type="button"
          className={classes(styles.toggle, !hasScreens && styles.accountOnly)}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <svg viewBox="0 0 20 20" aria-hidden>
            <path d={open ? 'M5 5l10 10M15 5L5 15' : 'M3 5h14M3 10h14M3 15h14'} />
          </svg>
          Menu
        </button>
        <p className={styles.name}>{competition?.fullName ?? 'Floorcraft'}</p>
        <div className={styles.panel}>
          {hasScreens && <ScreenLinks onFollow={close} />}
          {guided && <SetupGuide onFollow={close} />}
          <div className={styles.account}>
            <p>
              <Link to="/account" aria-label={`Account: ${session?.account?.name}`}>
                {session?.account?.name}
              </Link>{' '}
              <span>{session?.roles.map((role) => ROLE_NAMES[role]).join(', ')}</span>
            </p>
            <Link to="/">Public site</Link>
            <Button size="small" variant="quiet" busy={leaving.busy} onClick={() => leaving.run()}>
              Sign out
            </Button>
          </div>
        </div>
      </header>
      <main id="screen" className={styles.screen}>
        <div className={styles.notices}>
          {leaving.error && (
            <Notice tone="bad">You’re still signed in. {messageOf(leaving.error)}</Notice>
          )}
          {competition?.lent && (
            <Notice tone="warn">
              <strong>This competition is on a laptop.</strong> Nothing can be changed here until it
              is given back.
            </Notice>
          )}
          {competition?.archived && (
            <Notice tone="warn">
              <strong>This competition is archived.</strong> Its site stays up, but nothing can be
              changed unless the platform’s operator restores it.
            </Notice>
          )}
        </div>
        <Outlet />
      </main>
    </div>
  );
}
