import { useEffect } from 'react';
import { Link } from 'react-router';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { useTitle } from '@/shared/ui/useTitle';
import type { LinkStatus } from '../api/link';
import type { Phone } from '../api/phone';
import { troubledCards } from '../device/fate';
import { isWaiting } from '../device/queue';
import type { DeviceState } from '../device/store';
import { fieldOf, standingMarks } from '../marking/marks';
import { cardTitle, numbersOf, readOut } from '../marking/words';
import { CardNotice } from './CardNotice';
import styles from './Overview.module.css';
import { TakeOver } from './TakeOver';

type Status = Exclude<LinkStatus, 'opening' | 'usable'>;

const WORDS: Record<Status, [string, string]> = {
  spare: [
    'Judge on this phone?',
    'You are signed in on another phone or browser. That one is signed out when you continue here. The cards it has sent still count.',
  ],
  replaced: [
    'Another phone has taken over',
    'Keep judging there. Cards that this phone had not sent go to the scrutineer, who decides whether they count.',
  ],
  revoked: [
    'This link no longer works',
    'Ask the scrutineer for a new link or code. Cards that this phone had not sent go to them, and they decide whether they count.',
  ],
  refused: ['You can’t sign in at present', 'Tell the scrutineer. Your marks stay on this phone.'],
  noKey: [
    'Open your private link',
    'This address alone won’t sign you in. The scrutineer has your full link, and your code.',
  ],
};

const ASK_EVERY_MS = 30_000;

interface Props {
  status: Status;
  phone: Phone;
  device: DeviceState;
}

/** No rounds: only why, the way back in, and what became of the marks made here. */
export function LockedOut({ status, phone, device }: Props) {
  const [title, advice] = WORDS[status];
  const waiting = device.cards.filter(isWaiting);
  const canTakeOver = status === 'spare' || status === 'replaced';
  const drafts = unsentDrafts(device);
  useTitle('Judge');
  useEffect(() => {
    const timer = setInterval(() => void phone.queue.askAfterHeld(), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [phone]);
  return (
    <div className={styles.page}>
      <div role="alert" className={styles.headline}>
        <h1>{title}</h1>
        <p>{advice}</p>
      </div>
      {canTakeOver ? (
        <TakeOver link={phone.link} again={status === 'replaced'} waiting={waiting.length} />
      ) : (
        <ButtonLink to="/judges" size="large">
          Enter a code
        </ButtonLink>
      )}
      {status === 'refused' && <Button onClick={() => phone.link.start(null)}>Try again</Button>}
      {[...waiting, ...troubledCards(device.cards)].map((kept) => (
        <CardNotice key={kept.card.id} kept={kept} phone={phone} />
      ))}
      {drafts.map(({ title, marks }, index) => (
        <section key={index} className={styles.panel}>
          <h2>Saved on this phone, not sent</h2>
          <p>{title}. Show the scrutineer, or send it once you are signed in here again.</p>
          <p className={styles.marks}>{marks}</p>
        </section>
      ))}
      {canTakeOver && (
        <p className={styles.aside}>
          Another judge? <Link to="/judges">Enter your own code</Link>
        </p>
      )}
    </div>
  );
}

function unsentDrafts({ drafts, rounds }: DeviceState) {
  return drafts.flatMap(({ roundId, danceId, marks }) => {
    const round = rounds.find((kept) => kept.round.id === roundId)?.round;
    const slot = round?.slots.find((other) => other.danceId === danceId);
    if (!round || !slot) return [];
    const numbers = numbersOf(standingMarks(marks, fieldOf(round, slot)), round);
    return { title: cardTitle(round, slot), marks: readOut(numbers, round.isFinal) };
  });
}
