import { useId } from 'react';
import { Link } from 'react-router';
import { count } from '@/domain/competition/words';
import { useMoney } from '@/domain/money/money';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import type { Payer } from '../api';
import styles from './GuestCard.module.css';
import { type Guest, shareOf } from './guests';

interface Props {
  guest: Guest;
  unsigned: boolean;
  /** Comes before whatever a button does. */
  onAct: () => void;
  onToggleArrival: () => void;
  onSignWaiver: () => void;
  onPay: (party: Payer, owed: number) => void;
}

export function GuestCard({ guest, unsigned, onAct, onToggleArrival, onSignWaiver, onPay }: Props) {
  const id = useId();
  const money = useMoney();
  const { name, person, entries, follows, payer, payerBalance } = guest;
  const share = shareOf(guest);
  const bySchool = payer.kind === 'school';
  const act = (action: () => void) => () => {
    onAct();
    action();
  };

  return (
    <section className={styles.guest} aria-labelledby={id}>
      <header>
        <div>
          <h2 id={id}>{name}</h2>
          <p>{[person.school, count(entries, 'entry', 'entries')].filter(Boolean).join(' · ')}</p>
          {follows.length > 0 && <p>Follows {follows.join(', ')}</p>}
          {person.number === null && follows.length === 0 && <p>No number</p>}
        </div>
        {person.number !== null && (
          <p className={styles.number}>
            <span className="visually-hidden">Number </span>
            {person.number}
          </p>
        )}
      </header>

      {unsigned && (
        <div className={classes(styles.matter, styles.bad)}>
          <strong>Waiver not signed</strong>
          <Button onClick={act(onSignWaiver)}>Signed on paper</Button>
        </div>
      )}

      <div className={classes(styles.matter, share > 0 ? styles.warn : styles.good)}>
        <strong>
          {share === 0
            ? 'Nothing to pay'
            : `${bySchool ? payer.name : name} owes ${money(payerBalance)}`}
        </strong>
        {bySchool && payerBalance > 0 && (
          <p>
            {share > 0
              ? `To pay for themselves: ${money(share)}.`
              : `${payer.name} still owes ${money(payerBalance)} for others.`}
          </p>
        )}
        {share > 0 && (
          <Button onClick={act(() => onPay({ id: person.id, kind: 'person', name }, share))}>
            Dancer pays
          </Button>
        )}
        {bySchool && payerBalance > 0 && (
          <Button onClick={act(() => onPay(payer, payerBalance))}>School pays</Button>
        )}
      </div>

      {person.checkedInAt ? (
        <div className={styles.arrived}>
          <strong>✓ Checked in</strong>
          <Button variant="quiet" onClick={act(onToggleArrival)}>
            Undo check-in
          </Button>
        </div>
      ) : (
        <Button variant="primary" size="large" onClick={act(onToggleArrival)}>
          Check in <kbd aria-hidden>Enter</kbd>
        </Button>
      )}
      <Link to={`/admin/invoices?payer=${payer.id}`}>See the invoice</Link>
    </section>
  );
}
