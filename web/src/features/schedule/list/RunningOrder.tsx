import {
  DndContext,
  type DragMoveEvent,
  DragOverlay,
  type DragStartEvent,
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type MouseEvent, useEffect, useRef, useState } from 'react';
import { timeOf } from '@/domain/floor/agenda';
import { useTimes } from '@/domain/floor/time';
import { classes } from '@/shared/ui/classes';
import { useBoard } from '../plan/board';
import { landing, reached, type Row } from '../plan/rows';
import { Headings, Line, lineId } from './Line';
import styles from './list.module.css';
import type { Selection } from './useSelection';

const ROW_HEIGHT = 36;
const PAST_LINES_SHOWN = 2;

const STEPS: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

const MOUSE = { activationConstraint: { distance: 5 } };
const TOUCH = { activationConstraint: { delay: 300, tolerance: 8 } };
const AUTO_SCROLL = {
  threshold: { x: 0, y: 0.1 },
  acceleration: 25,
  layoutShiftCompensation: false,
};

/** The editor's status line says what a drop did; the library would read out ids. */
const silence = () => undefined;
const UNANNOUNCED = {
  announcements: {
    onDragStart: silence,
    onDragOver: silence,
    onDragEnd: silence,
    onDragCancel: silence,
  },
};

interface Drag {
  itemIds: string[];
  from: number;
  gap: number;
  /** The plan's version when it was picked up. */
  seen: number;
}

interface Props {
  shown: Row[];
  selection: Selection;
  onPoint: () => void;
}

/** The schedule as one list, of which only the lines in view are drawn. */
export function RunningOrder({ shown, selection, onPoint }: Props) {
  const { rows, plan, editor, schedule, competition } = useBoard();
  const { chosen, cursor, latest } = selection;
  const times = useTimes().data;
  const scroller = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<Drag>();
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));

  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here relies on memoising it
  const virtualizer = useVirtualizer({
    count: shown.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    // A line stays in the page while it is dragged or read out.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), cursor, drag?.from ?? -1])]
        .filter((index) => index >= 0)
        .sort((a, b) => a - b),
  });

  const [opening] = useState(() => reached(shown) - PAST_LINES_SHOWN);
  useEffect(() => {
    scroller.current?.scrollTo({ top: opening * ROW_HEIGHT });
  }, [opening]);

  const current = shown[cursor];
  useEffect(() => {
    if (cursor >= 0) virtualizer.scrollToIndex(cursor);
  }, [cursor, latest, virtualizer]);

  function onKeyDown(event: KeyboardEvent): void {
    const lines = STEPS[event.key];
    if (event.key === 'Escape' && !drag) selection.clear();
    if (!lines || event.altKey) return;
    event.preventDefault();
    selection.step(lines, event.shiftKey ? 'range' : 'only');
    onPoint();
  }

  function onClick({ id }: Row, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    selection.choose(id, shiftKey ? 'range' : ctrlKey || metaKey ? 'toggle' : 'only');
    onPoint();
  }

  function pickUp({ active }: DragStartEvent): void {
    const id = String(active.id);
    const together = chosen.some((row) => row.id === id);
    if (!together) selection.choose(id);
    const from = shown.findIndex((row) => row.id === id);
    const itemIds = together ? chosen.map((row) => row.id) : [id];
    setDrag({ itemIds, from, gap: from, seen: plan.version });
  }

  function gapAt({ from }: Drag, { delta }: DragMoveEvent): number {
    const lines = Math.round(delta.y / ROW_HEIGHT);
    return Math.max(0, Math.min(from + lines + (lines > 0 ? 1 : 0), shown.length));
  }

  function carry(event: DragMoveEvent): void {
    if (drag && gapAt(drag, event) !== drag.gap) setDrag({ ...drag, gap: gapAt(drag, event) });
  }

  function drop(event: DragMoveEvent): void {
    setDrag(undefined);
    if (!drag) return;
    const beforeId = landing(rows, shown, drag.itemIds, gapAt(drag, event));
    if (beforeId === undefined) return;
    editor.act({ kind: 'move', itemIds: drag.itemIds, beforeId }, drag.seen);
  }

  const kin = competition.settings.highlightOtherRoundsInEvent && current?.event?.id;
  const carried = drag && shown[drag.from];

  return (
    <div className={classes(styles.order, schedule.floors.length > 1 && styles.floors)}>
      <Headings />
      <DndContext
        sensors={sensors}
        autoScroll={AUTO_SCROLL}
        accessibility={UNANNOUNCED}
        onDragStart={pickUp}
        onDragMove={carry}
        onDragEnd={drop}
        onDragCancel={() => setDrag(undefined)}
      >
        <div
          ref={scroller}
          className={styles.scroller}
          role="listbox"
          aria-label="Running order"
          aria-multiselectable
          aria-activedescendant={current && lineId(current)}
          tabIndex={0}
          onKeyDown={onKeyDown}
        >
          <div className={styles.lines} style={{ height: virtualizer.getTotalSize() }}>
            {virtualizer.getVirtualItems().map(({ index, start, size }) => {
              const row = shown[index];
              return (
                row && (
                  <Line
                    key={row.id}
                    row={row}
                    time={timeOf(times, row.id)}
                    kin={row !== current && row.event?.id === kin && Boolean(kin)}
                    lifted={drag?.itemIds.includes(row.id) ?? false}
                    aria-selected={chosen.includes(row)}
                    aria-posinset={index + 1}
                    aria-setsize={shown.length}
                    style={{ top: start, height: size }}
                    onClick={(event) => onClick(row, event)}
                  />
                )
              );
            })}
            {drag && <div className={styles.gap} style={{ top: drag.gap * ROW_HEIGHT }} />}
          </div>
        </div>
        <DragOverlay dropAnimation={null}>
          {carried && (
            <p className={styles.carried}>
              {carried.title}
              {drag.itemIds.length > 1 && ` and ${drag.itemIds.length - 1} more`}
            </p>
          )}
        </DragOverlay>
      </DndContext>
    </div>
  );
}
