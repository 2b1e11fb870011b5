import { coupleNames, coupleSchools } from '@/domain/competition/couples';
import { count } from '@/domain/competition/words';
import { namesOf, type Roster, type TapAction } from '@/domain/deck/roster';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { dancingCount, type Heat } from '../heats';
import type { DeckCouple } from '../types';
import styles from './LineUp.module.css';

interface Props {
  entryId: string;
  couple: DeckCouple;
  roster: Roster | undefined;
  /** How far the event has gone, which decides what can still be taken back. */
  stage: 'waiting' | 'begun' | 'recalled';
  heats: Heat[];
  onTap: (action: TapAction, undo?: TapAction) => void;
  onClose: () => void;
}

export function CoupleOptions({ entryId, couple, roster, stage, heats, onTap, onClose }: Props) {
  const names = roster && namesOf(roster, couple);
  const isWalkOn = roster?.walkOns.has(entryId) && stage !== 'recalled';
  const namedHere = [names?.lead, names?.follow].find((dancer) =>
    roster?.partners.some((named) => named.entryId === entryId && named.personId === dancer?.id),
  );
  const { number, scratched } = couple;
  const scratch = (scratched: boolean): TapAction => ({ kind: 'scratch', entryId, scratched });
  const move = (heat: number): TapAction => ({ kind: 'move', entryId, heat });
  const choose = (action: TapAction, undo?: TapAction) => {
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
      {names && (
        <p>
          <b>{coupleNames(names)}</b>
          <br />
          {coupleSchools(names)}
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
      {namedHere && stage === 'waiting' && (
        <div className={styles.remedy}>
          <p>
            <b>Not {namedHere.name}?</b> Put TBA back, then name the right dancer.
          </p>
          <Button onClick={() => choose({ kind: 'unname', entryId, personId: namedHere.id })}>
            Back to TBA
          </Button>
        </div>
      )}
      {isWalkOn && (
        <div className={styles.remedy}>
          <p>
            <b>Added by mistake?</b> This removes the entry and its charge.
          </p>
          <Button onClick={() => choose({ kind: 'takeBack', entryId })}>Take back walk-on</Button>
        </div>
      )}
    </Dialog>
  );
}
