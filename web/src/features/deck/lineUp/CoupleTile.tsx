import { coupleSchools } from '@/domain/competition/couples';
import { lacksName, type Names } from '@/domain/deck/roster';
import { classes } from '@/shared/ui/classes';
import type { DeckCouple } from '../types';
import styles from './CoupleTile.module.css';
import { numberText } from '../heats';

interface Props {
  couple: DeckCouple;
  names: Names | undefined;
  /** A tap on this couple can't get through at present. */
  stalled: boolean;
  onCheck: (entryId: string) => void;
  onOptions: (entryId: string) => void;
  onName: (entryId: string) => void;
}

export function CoupleTile({ couple, names, stalled, onCheck, onOptions, onName }: Props) {
  const { entryId, number, present, scratched } = couple;
  const unnamed = names && !names.lead && !names.follow;
  const toName = names && lacksName(names) && !scratched;
  const tba = <mark>TBA</mark>;
  const note = [scratched && 'Scratched', stalled && 'Not sent yet'].filter(Boolean).join(' · ');
  return (
    <li
      className={classes(
        styles.tile,
        scratched ? styles.scratched : present && styles.present,
        toName && styles.toName,
      )}
    >
      <button
        type="button"
        className={styles.couple}
        aria-pressed={scratched ? undefined : present}
        disabled={!entryId}
        onClick={() => entryId && (scratched ? onOptions : onCheck)(entryId)}
      >
        <span className={styles.number}>
          <b className={classes(number === null && styles.unnumbered)}>{numberText(couple)}</b>
          {present && !scratched && (
            <svg viewBox="0 0 20 20" aria-hidden>
              <path d="m3 10.5 4.5 4.5L17 5" />
            </svg>
          )}
        </span>{' '}
        <span>{unnamed ? <mark>Not named yet</mark> : names && (names.lead?.name ?? tba)}</span>{' '}
        <span>{!unnamed && names && <>& {names.follow?.name ?? tba}</>}</span>{' '}
        <small className={classes(note && styles.note)}>{note || coupleSchools(names)}</small>
      </button>
      {entryId && (
        <button
          type="button"
          className={styles.options}
          aria-label={`Options for ${numberText(couple)}`}
          onClick={() => onOptions(entryId)}
        >
          <svg viewBox="0 0 20 20" aria-hidden>
            <path d="M10 4h.01M10 10h.01M10 16h.01" />
          </svg>
        </button>
      )}
      {entryId && toName && (
        <button
          type="button"
          className={styles.name}
          aria-label={`Name ${numberText(couple)}`}
          onClick={() => onName(entryId)}
        >
          <span>Name</span>
        </button>
      )}
    </li>
  );
}
