import { memo, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { inTimeOrder, isAllDanced } from '@/domain/floor/agenda';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { ItemTime, useTimes } from '@/domain/floor/time';
import { isAllScratched } from '@/domain/scrutineering/rounds';
import type { Judge, Round } from '@/domain/scrutineering/types';
import { classes } from '@/shared/ui/classes';
import { TextField } from '@/shared/ui/Field';
import { useFilters } from '@/shared/ui/useFilters';
import { useDrafts } from '../correction/drafts';
import { Key } from '../keys/KeyButton';
import { useKey } from '../keys/useKey';
import { search, type Stage, stageOf, statusOf } from '../rounds/agenda';
import { type ChangeView, type Filter, FILTERS, useView } from '../rounds/useView';
import styles from './RoundList.module.css';

const HEADINGS: Record<Stage, string> = {
  decide: 'Needs a decision',
  floor: 'On the floor',
  coming: 'To come',
  release: 'Waiting for the awards',
  scratched: 'Nobody to dance',
  done: 'Done',
};

/** Unreleased finals pile up until the awards, and must not push the floor out of sight. */
const SHOWN: Record<Filter, Stage[]> = {
  open: ['decide', 'floor', 'coming', 'release', 'scratched'],
  done: ['done'],
  all: ['decide', 'floor', 'coming', 'release', 'scratched', 'done'],
};

interface Props {
  rounds: Round[];
  judges: Judge[];
  openId: string | undefined;
}

export function RoundList({ rounds, judges, openId }: Props) {
  const { filter, change } = useView();
  const [{ q: text }, setFilters] = useFilters(['q', 'round']);
  const field = useRef<HTMLInputElement>(null);

  const letters = new Map(judges.map(({ id, letter }) => [id, letter]));
  const times = useTimes().data;
  const found = search(inTimeOrder(rounds, times), text);
  // A round without couples is nothing to do yet, unless it is being looked for.
  const wanted =
    filter === 'open' && !text
      ? found.filter((round) => round.state !== 'empty' || isAllScratched(round))
      : found;
  const drafts = useDrafts();
  const drafted = ({ id, state }: Round) => state === 'posted' && id in drafts;
  const groups = SHOWN[filter]
    .map((stage) => ({
      stage,
      members: wanted.filter((round) => (drafted(round) ? 'decide' : stageOf(round)) === stage),
    }))
    .filter(({ members }) => members.length > 0);
  const listed = groups.flatMap(({ members }) => members);
  const finished = filter === 'open' && !text && listed.every(isAllScratched) && isAllDanced(times);

  const step = (by: number) => {
    const round = listed[listed.findIndex(({ id }) => id === openId) + by];
    if (round) change({ round: round.id });
  };
  useKey('J', () => step(1), { repeats: true });
  useKey('K', () => step(-1), { repeats: true });
  useKey('/', () => {
    field.current?.focus();
    field.current?.select();
  });

  return (
    <nav aria-label="Rounds" className={styles.rounds}>
      <div className={styles.find}>
        <TextField
          ref={field}
          label="Find a round"
          hideLabel
          placeholder="Event, round or couple number"
          autoComplete="off"
          aria-keyshortcuts="/"
          value={text}
          onChange={({ target }) => setFilters({ q: target.value })}
          onKeyDown={({ key, currentTarget }) => {
            const round = key === 'Enter' ? listed[0]?.id : undefined;
            if (!round && key !== 'Escape') return;
            currentTarget.blur();
            setFilters(round ? { round } : { q: '' });
          }}
        />
        <Key>/</Key>
      </div>
      <div className={styles.filters} role="group" aria-label="Show">
        {Object.entries(FILTERS).map(([show, name]) => (
          <button key={show} aria-pressed={show === filter} onClick={() => change({ show })}>
            {name}
          </button>
        ))}
      </div>
      <div className={styles.groups}>
        {groups.map(({ stage, members }) => (
          <section key={stage} aria-label={HEADINGS[stage]} className={styles[stage]}>
            <h2 className={classes('eyebrow', styles.heading)}>
              {HEADINGS[stage]} <span>{members.length}</span>
            </h2>
            {members.map((round) => (
              <Row
                key={round.id}
                id={round.id}
                event={round.event}
                name={round.name}
                scheduleIndex={round.scheduleIndex}
                timed={stage === 'coming'}
                status={drafted(round) ? 'Correction to confirm' : statusOf(round, letters)}
                current={round.id === openId}
                change={change}
              />
            ))}
          </section>
        ))}
        {finished && (
          <p className={styles.none}>
            Every round is posted and released.{' '}
            <Link to="/admin/results">Print or download the results</Link>
          </p>
        )}
        {listed.length === 0 && !finished && (
          <p className={styles.none}>
            {found.length > 0
              ? `None here; ${found.length} under All.`
              : text
                ? 'No round matches.'
                : 'No rounds.'}
          </p>
        )}
      </div>
    </nav>
  );
}

interface RowProps {
  id: string;
  event: Round['event'];
  name: string;
  scheduleIndex: number;
  timed: boolean;
  status: string;
  current: boolean;
  change: ChangeView;
}

const Row = memo(function Row(props: RowProps) {
  const { id, event, name, scheduleIndex, timed, status, current, change } = props;
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // On a narrow screen the list is below the round, and must not pull the page down to it.
    const row = current && ref.current;
    if (row && getComputedStyle(row).getPropertyValue('--beside-round'))
      row.scrollIntoView({ block: 'nearest' });
  }, [current]);

  const open = () => {
    change({ round: id });
    window.scrollTo(0, 0);
  };
  return (
    <button ref={ref} className={styles.row} aria-current={current || undefined} onClick={open}>
      <span className={styles.line}>
        <b>
          <RoundTitle round={{ name, scheduleIndex }} event={event} eventOnly />
        </b>{' '}
        {timed && <ItemTime id={id} />}
      </span>{' '}
      <span>{name}</span> <span className={styles.status}>{status}</span>
    </button>
  );
});
