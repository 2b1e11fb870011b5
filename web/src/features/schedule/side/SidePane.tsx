import type { ReactNode } from 'react';
import { useClock } from '@/domain/floor/time';
import { useBoard } from '../plan/board';
import { Conflicts } from './Conflicts';
import styles from './side.module.css';

export type Pane = 'chosen' | 'conflicts' | 'notices';

interface Props {
  pane: Pane;
  onPane: (pane: Pane) => void;
  onReveal: (id: string) => void;
  /** About the chosen lines. */
  children: ReactNode;
}

export function SidePane({ pane, onPane, onReveal, children }: Props) {
  const { outlook, notices } = useBoard().plan;
  const tab = (name: Pane, label: string, total = 0) => (
    <button type="button" aria-pressed={pane === name} onClick={() => onPane(name)}>
      {label} {total > 0 && <span>{total}</span>}
    </button>
  );
  return (
    <section className={styles.side} aria-label="Details">
      <div className={styles.tabs}>
        {tab('chosen', 'Selected')}
        {tab('conflicts', 'Conflicts', outlook.conflicts.length)}
        {tab('notices', 'Re-plans', notices.length)}
      </div>
      <div key={pane} className={styles.pane} tabIndex={0}>
        {pane === 'chosen' && children}
        {pane === 'notices' && <Notices />}
        {pane === 'conflicts' &&
          (outlook.conflicts.length > 0 ? (
            <Conflicts conflicts={outlook.conflicts} onReveal={onReveal} />
          ) : (
            <p className={styles.quiet}>
              No conflicts. Everyone has their rest and time to change, and nobody is on two floors
              at once.
            </p>
          ))}
      </div>
    </section>
  );
}

function Notices() {
  const { notices } = useBoard().plan;
  const { when } = useClock();
  return notices.length === 0 ? (
    <p className={styles.quiet}>
      When a late entry or a scratch changes the rounds not yet danced, it is noted here.
    </p>
  ) : (
    <ul className={styles.notices} aria-label="Re-plans">
      {notices.map(({ id, at, text }) => (
        <li key={id}>
          <time dateTime={at} className={styles.quiet}>
            {when(at)}
          </time>
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}
