import { spell } from '@/domain/competition/words';
import type { SlotProgress } from '../marking/progress';
import { STATUS } from '../marking/words';
import styles from './tabs.module.css';
import tones from './tones.module.css';

interface Props {
  slots: SlotProgress[];
  current: SlotProgress;
  onPick: (danceId: string | null) => void;
}

export function DanceTabs({ slots, current, onPick }: Props) {
  return (
    <nav aria-label="Dances" className={styles.dances}>
      {slots.map((card) => {
        const { short, tone } = STATUS[card.status];
        return (
          <button
            key={card.danceId}
            type="button"
            className={styles.tab}
            aria-current={card === current}
            onClick={() => onPick(card.danceId)}
          >
            <b>{slots.length > 3 ? abbreviate(spell(card.slot.name)) : spell(card.slot.name)}</b>{' '}
            <small className={tones[tone]}>{short}</small>
          </button>
        );
      })}
    </nav>
  );
}

/** 'Viennese Waltz' is 'V. Waltz' where tabs are narrow. */
function abbreviate(dance: string): string {
  return dance.length > 9 ? dance.replace(/(\S)\S*\s/gu, '$1. ') : dance;
}
