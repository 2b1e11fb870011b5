import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { useSchedule } from '@/domain/competition/queries';
import { roundsOf } from '@/domain/competition/schedule';
import {
  agendaOf,
  inTimeOrder,
  isAllDanced,
  isOnFloor,
  isRound,
  runningOrder,
} from '@/domain/floor/agenda';
import { useTimes } from '@/domain/floor/time';
import { CREW_STREAM, useLiveStream } from '@/domain/live/connection';
import type { Schemas } from '@/shared/api/types';
import { SelectField } from '@/shared/ui/Field';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { useTitle } from '@/shared/ui/useTitle';
import { useWakeLock } from '@/shared/ui/useWakeLock';
import styles from './DeckScreen.module.css';
import { dancingCount } from './heats';
import { LineUp } from './lineUp/LineUp';
import { deckQuery } from './queries';
import { RoundRail } from './RoundRail';
import { Answers } from './taps/Answers';
import { withTaps } from './taps/overlay';
import type { TapState } from './taps/queue';
import { TapStatus } from './taps/TapStatus';
import { useTaps } from './taps/useTaps';
import { useOfflineDeck } from './useOfflineDeck';

const FILTERS = ['floor', 'round', 'show'] as const;
type View = ReturnType<typeof useFilters<(typeof FILTERS)[number]>>;

export default function DeckScreen() {
  useTitle('Deck captain');
  useLiveStream(CREW_STREAM);
  useWakeLock();
  const schedule = useSchedule();
  const deck = useQuery(deckQuery);
  const taps = useTaps(deck.data?.revision);
  useOfflineDeck(taps.waiting.length === 0);
  const view = useFilters(FILTERS);
  const [filters, change] = view;
  const floors = schedule.data?.floors ?? [];
  const floorId = floors.find(({ id }) => id === filters.floor)?.id;

  return (
    <div className={styles.screen}>
      <header className={styles.bar}>
        <h1>Deck captain</h1>
        {floors.length > 1 && (
          <SelectField
            label="Floor"
            hideLabel
            value={floorId ?? ''}
            onChange={({ target }) => change({ floor: target.value, round: '' })}
          >
            <option value="">All floors</option>
            {floors.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        <TapStatus taps={taps} />
      </header>
      {schedule.data && deck.data ? (
        <Deck schedule={schedule.data} deck={deck.data} taps={taps} floorId={floorId} view={view} />
      ) : (
        <Awaiting query={schedule.data ? deck : schedule} />
      )}
      <Answers taps={taps} />
    </div>
  );
}

interface Props {
  schedule: Schemas['Schedule'];
  deck: Schemas['Deck'];
  taps: TapState;
  floorId: string | undefined;
  view: View;
}

function Deck({ schedule, deck, taps, floorId, view: [filters, change] }: Props) {
  const times = useTimes().data;
  const couples = useMemo(() => withTaps(deck, taps), [deck, taps]);
  const agenda = useMemo(() => {
    const { now, toCome } = runningOrder(schedule, times, floorId);
    const listed = new Set([...now, ...toCome].map(({ id }) => id));
    // The deck's own lists add rounds whose couples can be restored, and serve without the times.
    const items = agendaOf(schedule).filter(
      (item) => isOnFloor(item, floorId) && (listed.has(item.id) || couples.has(item.id)),
    );
    return inTimeOrder(items, times).filter(
      (item) => !isRound(item) || item.round.state !== 'marked',
    );
  }, [schedule, times, floorId, couples]);

  const open = agenda.filter(isRound).filter(({ id }) => couples.has(id));
  const toDance = open.filter(({ id }) => dancingCount(couples.get(id) ?? []) > 0);
  const due = toDance.find(({ round }) => round.state !== 'running') ?? toDance[0];
  const chosen = open.find(({ id }) => id === filters.round);
  const shown = chosen ?? due ?? open.at(-1);

  // Once shown, a round stays until it has been danced: its later heats line up while it runs.
  const unpinned = chosen ? undefined : due?.id;
  useEffect(() => {
    if (unpinned) change({ round: unpinned });
  }, [unpinned, change]);

  if (!shown && isAllDanced(times)) {
    return <Empty title="Every round has been danced">Nobody is left to line up.</Empty>;
  }
  if (!shown) {
    return (
      <Empty title="Nobody to line up">
        {agenda.some(isRound)
          ? 'The next round appears here as soon as its couples are known.'
          : `No rounds are to come${floorId ? ' on this floor' : ''}. They appear here as they are scheduled.`}
      </Empty>
    );
  }
  return (
    <div className={styles.deck}>
      <RoundRail
        schedule={schedule}
        agenda={agenda}
        couples={couples}
        namesFloors={!floorId}
        openId={shown.id}
        onOpen={(round) => change({ round })}
      />
      <LineUp
        key={shown.id}
        item={shown}
        couples={couples.get(shown.id) ?? []}
        recalled={roundsOf(schedule, shown.event.id).some(({ state }) => state === 'posted')}
        notices={deck.notices}
        taps={taps}
        missingOnly={filters.show === 'missing'}
        onMissingOnly={(only) => change({ show: only ? 'missing' : '' })}
      />
    </div>
  );
}
