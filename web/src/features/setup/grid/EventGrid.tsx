import type { ReactNode } from 'react';
import { count, spell } from '@/domain/competition/words';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { useFilters } from '@/shared/ui/useFilters';
import { entriesIn, type EntryCounts } from '../api/queries';
import { dancesIn, levelsOf } from '../choices';
import type { Catalogue, Cell, Event } from '../types';
import { entryCount } from '../words';
import styles from './EventGrid.module.css';
import { EventTile } from './EventTile';

interface Props {
  catalogue: Catalogue;
  events: Event[];
  counts: EntryCounts;
  selected: Event[];
  onSelect: (events: Event[]) => void;
  onAdd: (cell: Cell) => void;
  onEdit: (event: Event) => void;
  /** Further tools, above the grid. */
  children: ReactNode;
}

const FILTERS = ['levels'] as const;

/** Levels down, styles across. On a narrow screen each level's styles stack. */
export function EventGrid({ catalogue, events, counts, selected, children, ...on }: Props) {
  const [filters, setFilters] = useFilters(FILTERS);
  const everyLevel = filters.levels === 'all';
  const levels = levelsOf(catalogue, events).filter(
    (level) => everyLevel || events.some((event) => event.level === level),
  );
  const columns = catalogue.styles.map(({ style }) => {
    // By first dance, so that an event keeps its place through an undo.
    const order = dancesIn(style, catalogue, events);
    const rank = ({ dances }: Event) => order.indexOf(dances[0]?.name ?? '');
    const members = events.filter((event) => event.style === style);
    return { style, members: members.sort((a, b) => rank(a) - rank(b) || byName(a, b)) };
  });

  const selector = (group: Event[], label: string) => {
    const others = selected.filter((event) => !group.includes(event));
    const chosen = selected.length - others.length;
    return (
      <input
        ref={(box) => {
          if (box) box.indeterminate = chosen > 0 && chosen < group.length;
        }}
        type="checkbox"
        aria-label={`Select ${label}`}
        disabled={group.length === 0}
        checked={chosen > 0 && chosen === group.length}
        onChange={({ target }) => on.onSelect(target.checked ? [...others, ...group] : others)}
      />
    );
  };

  return (
    <div className={styles.whole}>
      <div className={styles.tools}>
        <p>
          <b>{count(events.length, 'event')}</b> · {entryCount(entriesIn(events, counts))}
        </p>
        {children}
        <Button
          size="small"
          variant="quiet"
          onClick={() => setFilters({ levels: everyLevel ? '' : 'all' })}
        >
          {everyLevel ? 'Hide unused levels' : 'Show every level'}
        </Button>
      </div>
      <div className={styles.grid}>
        <div className={styles.head}>
          <label>{selector(events, 'every event')} All</label>
          {columns.map(({ style, members }) => (
            <label key={style}>
              {selector(members, `all ${style}`)} {style}
            </label>
          ))}
        </div>
        {levels.map((level) => (
          <div key={level} className={styles.row}>
            <div className={styles.level}>
              <label>
                {selector(
                  events.filter((event) => event.level === level),
                  `all ${spell(level)}`,
                )}
              </label>
              <h2>{spell(level)}</h2>
            </div>
            {columns.map(({ style, members }) => {
              const here = members.filter((event) => event.level === level);
              const place = `${spell(level)} ${style}`;
              return (
                <div
                  key={style}
                  role="group"
                  aria-label={place}
                  className={classes(styles.cell, here.length === 0 && styles.vacant)}
                >
                  <p className="eyebrow" aria-hidden>
                    {style}
                  </p>
                  {here.map((event) => (
                    <EventTile
                      key={event.id}
                      event={event}
                      entries={counts[event.id] ?? 0}
                      selector={selector([event], event.name)}
                      onEdit={() => on.onEdit(event)}
                    />
                  ))}
                  <button
                    className={styles.add}
                    aria-label={`Add to ${place}`}
                    onClick={() => on.onAdd({ level, style })}
                  >
                    + <span>Add</span>
                  </button>
                </div>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}

const byName = (a: Event, b: Event) => a.name.localeCompare(b.name);
