import { coupleNames, coupleSchools, type Partnership } from '@/domain/competition/couples';
import { count } from '@/domain/competition/words';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import type { DeckCouple, TapAction } from '../types';
import { dancingCount, type Heat } from './heats';
import styles from './LineUp.module.css';

interface Props {
  entryId: string;
  couple: DeckCouple;
  partnership: Partnership | undefined;
  heats: Heat[];
  onTap: (action: TapAction, undo: TapAction) => void;
  onClose: () => void;
}

export function CoupleOptions({ entryId, couple, partnership, heats, onTap, onClose }: Props) {
  const { number, scratched } = couple;
  const scratch = (scratched: boolean): TapAction => ({ kind: 'scratch', entryId, scratched });
  const move = (heat: number): TapAction => ({ kind: 'move', entryId, heat });
  const choose = (action: TapAction, undo: TapAction) => {
    onTap(action, undo);
    onClose();
  };

  return (
    <Dialog
      title={number === null ? 'Couple without a number' : `Couple ${number}`}
      onClose={onClose}
      actions={
        <>
          <Button size="large" variant="quiet" data-autofocus onClick={onClose}>
            Close
          </Button>
          <Button
            size="large"
            variant={scratched ? 'primary' : 'danger'}
            onClick={() => choose(scratch(!scratched), scratch(scratched))}
          >
            {scratched ? 'Restore' : 'Scratch'}
          </Button>
        </>
      }
    >
      {partnership && (
        <p>
          <b>{coupleNames(partnership)}</b>
          <br />
          {coupleSchools(partnership)}
        </p>
      )}
      {!scratched && heats.length > 1 && (
        <fieldset className={styles.choices}>
          <legend>Move to</legend>
          {heats.map(({ heat, couples }) => (
            <Button
              key={heat}
              disabled={heat === couple.heat}
              onClick={() => choose(move(heat), move(couple.heat))}
            >
              Heat {heat}{' '}
              <small>
                {heat === couple.heat ? 'Here now' : count(dancingCount(couples), 'couple')}
              </small>
            </Button>
          ))}
        </fieldset>
      )}
    </Dialog>
  );
}
