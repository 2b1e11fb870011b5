import { Link } from 'react-router';
import { spell } from '@/domain/competition/words';
import { useKeptCopy } from '@/shared/api/keptPages';
import { useAllDanced } from '@/domain/floor/time';
import { useConnectionStatus } from '@/shared/api/connectionStatus';
import { Badge } from '@/shared/ui/Badge';
import { Notice } from '@/shared/ui/States';
import type { Phone } from '../api/phone';
import { troubledCards } from '../device/fate';
import { isWaiting } from '../device/queue';
import type { DeviceState } from '../device/store';
import type { RoundProgress } from '../marking/progress';
import { STATUS, task } from '../marking/words';
import type { JudgeFloor } from '../types';
import { CardNotice } from './CardNotice';
import styles from './Overview.module.css';
import tones from './tones.module.css';
import { UpNext } from './UpNext';

const CONNECTION = {
  live: <Badge tone="good">Connected</Badge>,
  connecting: <Badge>Connecting</Badge>,
  offline: <Badge tone="warn">Offline</Badge>,
};

interface Props {
  phone: Phone;
  floor: JudgeFloor;
  rounds: RoundProgress[];
  device: DeviceState;
  staysAwake: boolean;
  onOpen: (roundId: string, danceId: string | null) => void;
}

/** Between rounds: what became of the judge's cards, and what they judge next. */
export function Overview({ phone, floor, rounds, device, staysAwake, onOpen }: Props) {
  const waiting = device.cards.filter(isWaiting);
  const unlisted = waiting.filter(({ card }) => !rounds.some((r) => r.round.id === card.roundId));
  const troubled = troubledCards(device.cards);
  const connection = useConnectionStatus();
  const opensOffline = useKeptCopy() !== 'none';
  const upcoming = floor.rounds.filter(({ id }) => !rounds.some(({ round }) => round.id === id));
  const over = useAllDanced() && floor.rounds.length === 0;
  const [title, advice] =
    aboutCards(rounds, waiting.length, troubled.length) ??
    aboutFloor(over, connection === 'offline');

  return (
    <div className={styles.page}>
      <header className={styles.judge}>
        <p>
          <b>Judge {floor.judge.letter}</b> {floor.judge.name}
        </p>
        {CONNECTION[connection]}
      </header>
      <div role="status" className={styles.headline}>
        <h1>{title}</h1>
        <p>{advice}</p>
      </div>
      {device.storageFailing && (
        <Notice tone="bad">
          This phone can’t save marks: its storage is full or turned off. Cards still send, but
          closing or reloading this page loses any that haven’t.
        </Notice>
      )}
      {[...troubled, ...unlisted].map((kept) => (
        <CardNotice key={kept.card.id} kept={kept} phone={phone} />
      ))}
      {rounds.map(({ round, slots, open }) => (
        <section key={round.id} className={styles.panel}>
          <h2>{round.eventName}</h2>
          <p>
            {round.name} ·{' '}
            {open ? task(round) : <span className={tones.bad}>Closed before you sent</span>}
          </p>
          <ul className={styles.cards}>
            {slots
              .filter(({ status }) => open || status === 'saved')
              .map(({ slot, danceId, status }) => (
                <li key={danceId}>
                  <button type="button" onClick={() => onOpen(round.id, danceId)}>
                    <b>{spell(slot.name)}</b>{' '}
                    <span className={tones[STATUS[status].tone]}>{STATUS[status].short}</span>
                  </button>
                </li>
              ))}
          </ul>
        </section>
      ))}
      {!over && (
        <UpNext
          rounds={upcoming}
          onOpen={connection === 'live' ? undefined : (roundId) => onOpen(roundId, null)}
        />
      )}
      {!over && !staysAwake && (
        <p className={styles.aside}>
          This browser won’t keep the screen on. Turn off auto-lock in the phone’s settings while
          you judge.
        </p>
      )}
      {!over && opensOffline && (
        <p className={styles.aside}>This page now opens without a network too.</p>
      )}
      <p className={styles.aside}>
        Not {floor.judge.name}? <Link to="/judges">Enter your own code</Link>
      </p>
    </div>
  );
}

type Headline = [title: string, advice: string];

function aboutCards(rounds: RoundProgress[], waiting: number, troubled: number): Headline | null {
  const statuses = rounds.flatMap(({ slots }) => slots.map(({ status }) => status));
  if (rounds.some(({ due }) => due)) return ['On the floor now', 'Tap a dance to mark it.'];
  if (rounds.some(({ unsent, open, trainee }) => unsent && (open || !trainee)))
    return ['You have unsent marks', 'Tap the dance to send them.'];
  if (waiting > 0) return ['Waiting to send', 'Keep this page open. It keeps trying by itself.'];
  if (troubled > 0) {
    const title = troubled === 1 ? 'A card isn’t counted' : 'Some cards aren’t counted';
    return [title, 'Nothing is lost. Your next round still opens by itself.'];
  }
  if (statuses.includes('held')) {
    return ['With the scrutineer', 'A card is held. If it is set aside, the round opens again.'];
  }
  if (statuses.length > 0 && statuses.every((status) => status === 'dropped')) {
    return ['Your card is not needed', 'The chairman dropped it. Your next round opens here.'];
  }
  if (statuses.length > 0 && statuses.every((status) => STATUS[status].tone === 'good')) {
    return ['Your cards are in', 'Tap a dance to change it, until the round is posted.'];
  }
  return null;
}

function aboutFloor(over: boolean, offline: boolean): Headline {
  if (over) return ['Every round has been danced', 'Thank you for judging.'];
  if (offline) return ['You’re offline', 'Open your next round yourself when it takes the floor.'];
  return ['Nothing to mark yet', 'Your next round opens here when it starts.'];
}
