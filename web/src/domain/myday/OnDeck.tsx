import { useMemo } from 'react';
import { Link } from 'react-router';
import { type Followed, includes, useFollowing } from '@/domain/competition/following';
import { useCouples } from '@/domain/competition/queries';
import { roundPath } from '@/domain/competition/schedule';
import { isAhead, isOver } from '@/domain/competition/standing';
import { floorName } from '@/domain/floor/agenda';
import { ItemTime } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { useTitleAlert } from '@/shared/ui/useTitle';
import { byRound, heatText, type Line, linesOf } from './days';
import { useRoundsOnDeck } from './deck';
import styles from './OnDeck.module.css';
import { useBuzz, useWatchWhileHidden } from './signals';

interface Props {
  schedule: Schemas['Schedule'];
  /** The page's own subject, who counts whether followed or not. Pass a stable object. */
  also?: Followed;
}

const NUMBERS_SHOWN = 6;

/** Tells whoever is followed that they dance next: on the page, in its title, and by a buzz. */
export function OnDeck({ schedule, also }: Props) {
  const { followed } = useFollowing();
  const couples = useCouples().data?.couples;
  const onDeck = useRoundsOnDeck();
  const lines = useMemo(() => {
    const watched = followed.concat(also ?? []);
    const theirs = couples?.filter((couple) => watched.some((who) => includes(who, couple)));
    return linesOf(schedule, theirs ?? []);
  }, [schedule, couples, followed, also]);

  const called = lines.filter(
    ({ standing, round }) => isAhead(standing) && round && onDeck.includes(round.id),
  );
  const calls = byRound(called);
  useTitleAlert(called.length > 0 ? callOf(called) : undefined);
  useBuzz(calls.map(({ key }) => key));
  useWatchWhileHidden(lines.some(({ standing, round }) => round && !isOver(standing)));

  if (calls.length === 0) return null;
  return (
    <div role="alert" aria-label="On deck" className={styles.calls}>
      {calls.map(({ key, event, round, lines }) => {
        if (!round) return null;
        const heats = new Set(lines.map(heatText));
        const facts = [
          round.name,
          floorName(schedule, round.floorId),
          heats.size === 1 && [...heats][0],
        ];
        return (
          <Link key={key} to={roundPath({ event, round })}>
            <strong>{callOf(lines)}</strong>{' '}
            {/* Not read out again each time that the estimate slips a minute. */}
            <span aria-live="off" className={styles.time}>
              <ItemTime id={round.id} />
            </span>{' '}
            <span className={styles.facts}>
              {[event.name, ...facts].filter(Boolean).join(' · ')}
            </span>
          </Link>
        );
      })}
    </div>
  );
}

function callOf(lines: Line[]): string {
  const numbers = [...new Set(lines.flatMap(({ couple }) => couple.number ?? []))];
  const shown = numbers.sort((a, b) => a - b).slice(0, NUMBERS_SHOWN);
  const more = numbers.length - shown.length;
  if (numbers.length === 0) return 'On deck';
  return `On deck: ${shown.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}
