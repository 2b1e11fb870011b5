import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { type Key, type ReactNode, useCallback, useLayoutEffect, useRef, useState } from 'react';
import styles from './VirtualList.module.css';

interface Props<T> {
  items: readonly T[];
  /** A row's least height in pixels. One whose text wraps is measured, and may be taller. */
  rowHeight: number;
  getKey: (item: T) => Key;
  label: string;
  children: (item: T) => ReactNode;
}

/** A list that scrolls with the page and draws only the rows near the window. Not for dialogs. */
export function VirtualList<T>({ items, rowHeight, getKey, label, children }: Props<T>) {
  const [list, top] = useTopInPage();
  const virtualizer = useWindowVirtualizer<HTMLLIElement>({
    count: items.length,
    estimateSize: () => rowHeight,
    // A new function makes the virtualizer lay out every row again, which only new items need.
    // eslint-disable-next-line react-hooks/exhaustive-deps
    getItemKey: useCallback((index: number) => getKey(items[index] as T), [items]),
    scrollMargin: top,
    overscan: 3,
  });
  const rows = virtualizer.getVirtualItems();

  return (
    <ul
      ref={list}
      className={styles.list}
      aria-label={label}
      style={{ height: virtualizer.getTotalSize(), paddingTop: (rows[0]?.start ?? top) - top }}
    >
      {rows.map(({ key, index }) => (
        <li
          key={key}
          ref={virtualizer.measureElement}
          data-index={index}
          aria-posinset={index + 1}
          aria-setsize={items.length}
          style={{ minHeight: rowHeight }}
        >
          {children(items[index] as T)}
        </li>
      ))}
    </ul>
  );
}

/** How far down the page an element starts, kept current as what is above it grows or shrinks. */
function useTopInPage() {
  const element = useRef<HTMLUListElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const measure = () =>
      setTop(Math.round((element.current?.getBoundingClientRect().top ?? 0) + scrollY));
    // Measured before the first paint, which would otherwise draw many rows that are off screen.
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
  return [element, top] as const;
}
