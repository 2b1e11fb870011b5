import { useState } from 'react';
import { spell } from '@/domain/competition/words';
import { Button } from '@/shared/ui/Button';
import { sameMarks, wanted } from '../marking/marks';
import type { CardStatus, RoundProgress, SlotProgress } from '../marking/progress';
import type { Marks } from '../types';
import styles from './CardActions.module.css';
import { CountWarning, DiscardWarning } from './Warnings';

const NOTHING_TO_SEND: CardStatus[] = ['waiting', 'sent', 'paper', 'held', 'earlier', 'dropped'];

interface Props {
  progress: RoundProgress;
  card: SlotProgress;
  marked: number;
  onMarks: (marks: Marks) => void;
  onSend: () => void;
  onDone: () => void;
}

export function CardActions({ progress, card, marked, onMarks, onSend, onDone }: Props) {
  const { round, open, unstarted, trainee } = progress;
  const [asking, setAsking] = useState<'count' | 'discard' | null>(null);
  const [undo, setUndo] = useState<{ from: Marks; to: Marks } | null>(null);
  const target = wanted(card.field);
  const close = () => setAsking(null);

  function replaceWith(marks: Marks) {
    setUndo({ from: marks, to: card.marks });
    onMarks(marks);
  }

  function correction(): [string, () => void] | null {
    const { marks, cardMarks, status } = card;
    if (status === 'dropped') return null;
    if (!open) return status === 'saved' ? ['Discard', () => setAsking('discard')] : null;
    if (undo && sameMarks(undo.from, marks, round.isFinal)) return ['Undo', () => onMarks(undo.to)];
    if (cardMarks && status === 'saved') return ['Revert', () => replaceWith(cardMarks)];
    return (round.isFinal || unstarted) && marked > 0 ? ['Clear', () => replaceWith([])] : null;
  }

  function primary(): [string, (() => void) | undefined] {
    if (NOTHING_TO_SEND.includes(card.status)) return ['Done', onDone];
    if (trainee && !open) return ['Too late to send', undefined];
    if (round.isFinal && marked < target) return [`Place ${target - marked} more`, undefined];
    const what = card.danceId === null ? 'card' : spell(card.slot.name);
    const label = card.cardMarks ? `Send ${what} again` : `Send ${what}`;
    return [label, marked === target ? onSend : () => setAsking('count')];
  }

  const [correctionLabel, correct] = correction() ?? [];
  const [label, act] = primary();
  return (
    <div className={styles.actions}>
      {correct && <Button onClick={correct}>{correctionLabel}</Button>}
      <Button
        variant={act && marked === target && label !== 'Done' ? 'primary' : 'secondary'}
        className={styles.send}
        disabled={!act}
        onClick={act}
      >
        {label}
      </Button>
      {asking === 'count' && (
        <CountWarning
          marked={marked}
          target={target}
          onClose={close}
          onSend={() => {
            close();
            onSend();
          }}
        />
      )}
      {asking === 'discard' && (
        <DiscardWarning
          onClose={close}
          onDiscard={() => {
            close();
            onMarks(card.cardMarks ?? []);
          }}
        />
      )}
    </div>
  );
}
