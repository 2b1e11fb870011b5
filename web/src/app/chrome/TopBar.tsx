import { useRef, useState } from 'react';
import { Link, NavLink } from 'react-router';
import { useCompetition, useCompetitionName } from '@/domain/competition/queries';
import { ButtonLink } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import styles from './chrome.module.css';

const LINKS = [
  ['/', 'Competitor Info'],
  ['/details', 'Details'],
  ['/rules', 'Rules'],
  ['/venue', 'Venue'],
  ['/contact', 'Contact'],
  ['/about', 'About'],
] as const;

export function TopBar() {
  const competition = useCompetition().data;
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  return (
    <header
      className={styles.topBar}
      onKeyDown={({ key }) => {
        if (key !== 'Escape' || !open) return;
        setOpen(false);
        toggle.current?.focus();
      }}
    >
      <Link to="/" className={styles.brand}>
        {useCompetitionName()}
      </Link>
      <button
        ref={toggle}
        type="button"
        className={styles.toggle}
        aria-label="Menu"
        aria-expanded={open}
        aria-controls="site-menu"
        onClick={() => setOpen(!open)}
      >
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d={open ? 'm5 5 14 14M19 5 5 19' : 'M3 8h18M3 16h18'} />
        </svg>
      </button>
      <nav
        id="site-menu"
        aria-label="Site"
        className={classes(styles.menu, open && styles.open)}
        onClick={() => setOpen(false)}
      >
        {LINKS.map(([to, name]) => (
          <NavLink key={to} to={to} className={styles.link}>
            {name}
          </NavLink>
        ))}
        <ButtonLink
          to={competition?.resultsPageShown ? '/results' : '/register'}
          variant="primary"
          className={classes(!competition && styles.undecided)}
        >
          {competition?.resultsPageShown ? 'See Results' : 'Register'}
        </ButtonLink>
      </nav>
    </header>
  );
}
