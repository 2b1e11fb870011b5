import { NavLink } from 'react-router';
import { useSession } from '@/shared/api/session';
import styles from './AdminFrame.module.css';
import { SCREEN_GROUPS } from './screens';

export function ScreenLinks({ onFollow }: { onFollow: () => void }) {
  const session = useSession().data;
  const groups = SCREEN_GROUPS.map(({ name, screens }) => ({
    name,
    screens: screens.filter(({ needs }) => session?.can.includes(needs)),
  })).filter(({ screens }) => screens.length > 0);

  return (
    <nav aria-label="Staff screens" className={styles.screens}>
      {groups.map((group) => (
        <div key={group.name} role="group" aria-label={group.name}>
          <p className="eyebrow" aria-hidden>
            {group.name}
          </p>
          {group.screens.map(({ to, name, icon }) => (
            <NavLink key={to} to={to} end={to === '/admin'} onClick={onFollow}>
              <svg viewBox="0 0 20 20" aria-hidden>
                <path d={icon} />
              </svg>
              {name}
            </NavLink>
          ))}
        </div>
      ))}
    </nav>
  );
}
