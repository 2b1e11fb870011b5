import { Link } from 'react-router';
import styles from './Contents.module.css';

const PAGES = [
  { to: '/details', name: 'Details', about: 'Events and deadlines' },
  { to: '/rules', name: 'Rules', about: 'Who may dance what' },
  { to: '/venue', name: 'Venue', about: 'Where to find the floor' },
  { to: '/about', name: 'About', about: 'Judges and organisers' },
  { to: '/entries', name: 'Entries', about: 'Who is in each event' },
  { to: '/competitors', name: 'Competitors', about: 'Find a dancer or a school' },
];
const ENTERING = [
  { to: '/TBAList', name: 'TBA list', about: 'Who needs a partner' },
  { to: '/updateEntries', name: 'Your entries', about: 'See them, change them' },
];
const AFTERWARDS = [
  { to: '/live', name: 'Rounds', about: 'Who was recalled' },
  { to: '/contact', name: 'Contact', about: 'Reach the organisers' },
];

/** The front page's table of contents, and the doors for those who work the competition. */
export function Contents({ over }: { over: boolean }) {
  return (
    <nav className={styles.contents} aria-label="Contents">
      <ul className={styles.pages}>
        {[...PAGES, ...(over ? AFTERWARDS : ENTERING)].map(({ to, name, about }) => (
          <li key={to}>
            <Link to={to}>
              <b>{name}</b> <span>{about}</span>
            </Link>
          </li>
        ))}
      </ul>
      <p className={styles.signInLinks}>
        <Link to="/team">Captains: your team</Link>
        <Link to="/judges">Judges: type your code</Link>
        <Link to="/admin">Staff sign-in</Link>
      </p>
    </nav>
  );
}
