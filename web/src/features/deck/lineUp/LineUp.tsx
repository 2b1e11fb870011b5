import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { count, dancesUnsaid } from '@/domain/competition/words';
import { NameCouple } from '@/domain/deck/naming/NameCouple';
import { WalkOn } from '@/domain/deck/naming/WalkOn';
import { lacksName, namesOf, rosterAfter, rosterQuery, type TapAction } from '@/domain/deck/roster';
import type { RoundItem } from '@/domain/floor/agenda';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { useClock } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { UndoBar } from '@/shared/ui/UndoBar';
import { NO_HEAT_YET, tapsAfter } from '../taps/overlay';
import type { TapState } from '../taps/queue';
import { tapQueue } from '../taps/useTaps';
import { wordsFor } from '../taps/words';
import type { DeckCouple } from '../types';
import { CoupleOptions } from './CoupleOptions';
import { CoupleTile } from './CoupleTile';
import { dancingCount, heatsOf, isMissing, missingText } from '../heats';
import styles from './LineUp.module.css';
import { ManyAtOnce } from './ManyAtOnce';

interface Props {
  item: RoundItem;
  couples: DeckCouple[];
  /** Its couples were recalled to it, so nobody can walk on. */
  recalled: boolean;
  notices: Schemas['Notice'][];
  taps: TapState;
  missingOnly: boolean;
  onMissingOnly: (only: boolean) => void;
}

/** One round's couples, heat by heat. */
export function LineUp(props: Props) {
  const { item, couples, recalled, notices, taps, missingOnly, onMissingOnly } = props;
  const { round, event } = item;
  const { data: snapshot, refetch } = useQuery(rosterQuery);
  const roster = useMemo(() => {
    const unseen = tapsAfter(snapshot?.revision ?? 0, taps).map(({ action }) => action);
    return snapshot && rosterAfter(snapshot, unseen);
  }, [snapshot, taps]);
  const [namingFor, setNamingFor] = useState<string>();
  const [optionsFor, setOptionsFor] = useState<string>();
  const [walkingOn, setWalkingOn] = useState(false);
  const [walkedOn, setWalkedOn] = useState<number>();
  const [last, setLast] = useState<{ id: string; words: string; undo: () => void }>();
  // Among the missing, a couple stays put once tapped, or the next would slide under the finger.
  const [tapped, setTapped] = useState<(string | null)[]>([]);

  const heats = heatsOf(couples, round.heats.length);
  const choices = heats.filter(({ heat }) => heat !== NO_HEAT_YET);
  const chosen = couples.find(({ entryId }) => entryId === optionsFor);
  const naming = couples.find(({ entryId }) => entryId === namingFor);
  const stage = recalled ? 'recalled' : round.startedAt ? 'begun' : 'waiting';
  const toName = couples.filter(
    (couple) => roster && !couple.scratched && lacksName(namesOf(roster, couple)),
  );
  const isShown = (couple: DeckCouple) =>
    !missingOnly || isMissing(couple) || tapped.includes(couple.entryId);

  /** Gives the tap's id. */
  function tap(number: number | null, action: TapAction, undo?: TapAction): string {
    const [asked, done] = wordsFor(action, String(number ?? 'a couple without a number'));
    const id = tapQueue.add({
      roundId: round.id,
      action,
      label: `${asked} (${event.name}, ${round.name})`,
    });
    setWalkedOn(action.kind === 'walkOn' ? action.number : undefined);
    if (action.kind !== 'walkOn') setTapped((before) => [...before, action.entryId]);
    if (action.kind !== 'checkIn')
      setLast(undo && { id, words: `${done}.`, undo: () => tap(number, undo) });
    return id;
  }

  function checkInAll(missing: DeckCouple[]): void {
    const mark = (present: boolean) =>
      missing.flatMap(({ number, entryId }) =>
        entryId ? tap(number, { kind: 'checkIn', entryId, present }) : [],
      );
    const [id, ...others] = mark(true);
    if (!id) return;
    const undo = () => {
      mark(false);
      setLast(undefined);
    };
    setLast({ id, words: `Checked in ${count(others.length + 1, 'couple')}.`, undo });
  }

  const newcomer = couples.find(({ number }) => number === walkedOn);
  const facts = [dancesUnsaid(event), count(dancingCount(couples), 'couple')];
  return (
    <section aria-label="Line-up" className={styles.lineUp}>
      <header className={styles.heading}>
        <div>
          <h2>
            <RoundTitle round={round} event={event} />
          </h2>
          <p role="status">
            {newcomer ? <strong>{whereTo(newcomer)}</strong> : facts.filter(Boolean).join(' — ')}
            {toName.length > 0 && <mark> {toName.length} to name</mark>}
          </p>
        </div>
        <div className={styles.actions}>
          <Button
            size="large"
            aria-pressed={missingOnly}
            onClick={() => {
              setTapped([]);
              onMissingOnly(!missingOnly);
            }}
          >
            Missing only
          </Button>
          {!recalled && (
            <Button
              size="large"
              variant="primary"
              disabled={!roster}
              onClick={() => {
                setWalkingOn(true);
                // No change on the stream says that the range of numbers was widened.
                void refetch();
              }}
            >
              Walk-on
            </Button>
          )}
        </div>
      </header>

      {heats.map(({ heat, couples }) => {
        const name = heat === NO_HEAT_YET ? 'Waiting for a heat' : `Heat ${heat}`;
        const missing = couples.filter(isMissing);
        return (
          <section key={heat} aria-label={name} className={styles.heat}>
            <header>
              <h3>{name}</h3>
              <p
                className={
                  missing.length > 0 || dancingCount(couples) === 0
                    ? styles.missing
                    : styles.complete
                }
              >
                <b>{couples.length > 0 ? missingText(couples) : 'No couples'}</b>{' '}
                {missing.length < dancingCount(couples) &&
                  missing.flatMap(({ number }) => number ?? []).join(' ')}
              </p>
              <Button disabled={missing.length === 0} onClick={() => checkInAll(missing)}>
                Check in all
              </Button>
            </header>
            <ul className={styles.tiles}>
              {couples.filter(isShown).map((couple) => (
                <CoupleTile
                  key={couple.entryId ?? couple.number}
                  couple={couple}
                  names={roster && namesOf(roster, couple)}
                  stalled={couple.waiting && taps.trouble !== undefined}
                  onCheck={(entryId) =>
                    tap(couple.number, { kind: 'checkIn', entryId, present: !couple.present })
                  }
                  onOptions={setOptionsFor}
                  onName={setNamingFor}
                />
              ))}
            </ul>
          </section>
        );
      })}
      <ManyAtOnce roundId={round.id} couples={couples} tapsWaiting={taps.waiting.length > 0} />
      <Replans notices={notices} />

      {chosen && optionsFor && (
        <CoupleOptions
          entryId={optionsFor}
          couple={chosen}
          roster={roster}
          stage={stage}
          heats={choices}
          onTap={(action, undo) => tap(chosen.number, action, undo)}
          onClose={() => setOptionsFor(undefined)}
        />
      )}
      {naming && namingFor && roster && (
        <NameCouple
          entryId={namingFor}
          couple={naming}
          roster={roster}
          couples={couples}
          onTap={(action, undo) =>
            tap(naming.number, action, stage === 'waiting' ? undo : undefined)
          }
          onClose={() => setNamingFor(undefined)}
        />
      )}
      {walkingOn && roster && (
        <WalkOn
          roster={roster}
          couples={couples}
          heats={choices.map(({ heat, couples }) => ({ heat, size: dancingCount(couples) }))}
          checksIn
          onAdd={(walkOn) => {
            const { number, entryId } = walkOn;
            tap(number, walkOn, entryId ? { kind: 'takeBack', entryId } : undefined);
            setWalkingOn(false);
          }}
          onClose={() => setWalkingOn(false)}
        />
      )}
      {last && !taps.refused.some(({ id }) => id === last.id) && (
        <UndoBar key={last.id} onUndo={last.undo} onClose={() => setLast(undefined)}>
          {last.words}
        </UndoBar>
      )}
    </section>
  );
}

/** What to tell a walk-on, whose heat may be far down the page. */
function whereTo({ number, heat }: DeckCouple): string {
  return heat === NO_HEAT_YET
    ? `${number} gets a heat once the tap is sent.`
    : `${number} is in heat ${heat}.`;
}

function Replans({ notices }: { notices: Schemas['Notice'][] }) {
  const { when } = useClock();
  if (notices.length === 0) return null;
  return (
    <details className={styles.replans}>
      <summary>{count(notices.length, 'change')} to the schedule</summary>
      {notices.map(({ id, at, text }) => (
        <p key={id}>
          <time dateTime={at}>{when(at)}</time> {text}
        </p>
      ))}
    </details>
  );
}
