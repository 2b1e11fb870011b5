import { Button } from '@/shared/ui/Button';
import type { Phone } from '../api/phone';
import { troubleWith } from '../device/fate';
import { HELD_BECAUSE, LATE, readOut, STATUS } from '../marking/words';
import type { KeptCard } from '../types';
import styles from './Overview.module.css';
import tones from './tones.module.css';

/** A card that is not simply in, with its marks, so that the scrutineer can be shown them. */
export function CardNotice({ kept, phone: { store, queue } }: { kept: KeptCard; phone: Phone }) {
  const { card, receipt, refusal } = kept;
  const status = troubleWith(kept) ?? 'waiting';
  const why = receipt?.heldBecause ? HELD_BECAUSE[receipt.heldBecause] : refusal;
  const acknowledge = () => store.updateCard(card.id, { seen: true });
  return (
    <section className={styles.panel}>
      <h2 className={tones[STATUS[status].tone]}>{STATUS[status].long}</h2>
      <p>
        {kept.title}. {status === 'late' ? LATE : why}
      </p>
      <p className={styles.marks}>{readOut(kept.numbers, kept.isFinal)}</p>
      {status !== 'waiting' && (
        <div className={styles.buttons}>
          {status === 'refused' && <Button onClick={() => queue.retry(card.id)}>Try again</Button>}
          <Button onClick={acknowledge}>{status === 'refused' ? 'I’ve told them' : 'OK'}</Button>
        </div>
      )}
    </section>
  );
}
