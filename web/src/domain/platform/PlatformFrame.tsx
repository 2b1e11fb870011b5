import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';
import { siteQuery } from '@/domain/site/site';
import { AccountLinks } from './AccountLinks';
import styles from './PlatformFrame.module.css';

interface Props {
  /** Names the tab. */
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** The bar and footer of the platform's own host. */
export function PlatformFrame({ title, actions, children }: Props) {
  const communityUrl = useQuery(siteQuery).data?.communityUrl;

  useEffect(() => {
    document.title = `${title} · Floorcraft`;
    window.scrollTo(0, 0);
  }, [title]);

  return (
    <div className={styles.frame}>
      <header className={styles.bar}>
        <Link to="/" className={styles.brand}>
          <svg viewBox="0 0 29 20" aria-hidden>
            <path d="M10 1l9 9-9 9-9-9zM19 1l9 9-9 9-9-9z" />
          </svg>
          Floorcraft
        </Link>
        {actions && <div className={styles.actions}>{actions}</div>}
        <AccountLinks />
      </header>
      <main>{children}</main>
      <footer className={styles.footer}>
        <Link to="/">All competitions</Link>
        <Link to="/request">Host a competition</Link>
        {communityUrl && (
          <a href={communityUrl} rel="noreferrer">
            Community chat
          </a>
        )}
      </footer>
    </div>
  );
}
