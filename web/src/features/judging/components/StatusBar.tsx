import { count, ordinal } from '@/domain/competition/words';
import type { Alert } from '../marking/alerts';
import { given, nextPlace, outOf, standingMarks, wanted } from '../marking/marks';
import type { RoundProgress, SlotProgress } from '../marking/progress';
import { STATUS } from '../marking/words';
import type { Couple } from '../types';
import styles from './StatusBar.module.css';
import tones from './tones.module.css';

const GONE = { scratched: 'Scratched', withdrew: 'Withdrew', disqualified: 'Disqualified' };

interface Props {
  progress: RoundProgress;
  card: SlotProgress;
  seats: Couple[];
  alert: Alert | null;
  storageFailing: boolean;
}

/** Two lines: where this card stands, and the one other thing most worth knowing. */
export function StatusBar(props: Props) {
  const { card, storageFailing } = props;
  const status: Alert =
    storageFailing && card.status === 'saved'
      ? { text: 'Not saved, not sent', tone: 'bad' }
      : { text: STATUS[card.status].long, tone: STATUS[card.status].tone };
  const note = mostPressing(props);
  return (
    <div role="status" aria-label="Card" className={styles.bar}>
      <strong className={tones[status.tone]}>{status.text}</strong>{' '}
      <span className={tones[note.tone]}>{note.text}</span>
    </div>
  );
}

function mostPressing({ progress, card, seats, alert, storageFailing }: Props): Alert {
  if (storageFailing) return { text: 'This phone can’t save. Don’t close the page', tone: 'bad' };
  if (!progress.open) {
    const advice = progress.trainee ? 'Show the chairman' : 'You can still send';
    return { text: `This round has closed. ${advice}`, tone: 'bad' };
  }
  if (alert?.more) return alert;
  if (progress.unstarted) return { text: 'Not seen to start. Check the numbers', tone: 'warn' };

  if (card.status === 'dropped') return { text: 'The dance is scored without it', tone: 'neutral' };

  const standing = new Set(standingMarks(card.marks, card.field));
  const lost = given(card.marks).filter((mark) => !standing.has(mark));
  const numbers = seats.filter(({ entryId }) => lost.includes(entryId)).map(({ number }) => number);
  if (numbers.length > 0) {
    const [out, listed] = [outOf(card.slot), [...new Set(numbers)].join(', ')];
    const whys = new Set(lost.map((entryId) => out.get(entryId) ?? 'scratched'));
    const [why = 'scratched'] = whys;
    if (whys.size === 1 && why === 'disqualified' && STATUS[card.status].tone === 'good') {
      return { text: `Disqualified: ${listed}. Your card still counts`, tone: 'neutral' };
    }
    return {
      text: `${whys.size > 1 ? 'Out' : GONE[why]}, so no longer counted: ${listed}`,
      tone: 'warn',
    };
  }
  return alert ?? { text: hint(card), tone: 'neutral' };
}

function hint(card: SlotProgress): string {
  const round = card.field;
  const marks = standingMarks(card.marks, round);
  const short = wanted(round) - given(marks).length;
  if (round.isFinal && short > 0) return `Tap the couple you place ${ordinal(nextPlace(marks))}`;
  if (card.missing && card.status !== 'saved' && card.cardMarks)
    return 'Check it, and send it again';
  if (card.status !== 'blank' && card.status !== 'saved')
    return 'You can change it until it is posted';
  if (round.isFinal) return 'Tap a couple to take their place back';
  if (short > 0)
    return `Recall ${count(short, card.status === 'blank' ? 'couple' : 'more couple')}`;
  return short < 0 ? `${-short} too many` : 'Ready to send';
}
