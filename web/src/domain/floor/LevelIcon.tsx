import { classes } from '@/shared/ui/classes';
import styles from './LevelIcon.module.css';

const RING = 'M6 1a5 5 0 1 0 0 10A5 5 0 0 0 6 1Zm0 2a3 3 0 1 1 0 6 3 3 0 0 1 0-6Z';
const MEDAL = 'M6 1a5 5 0 1 0 0 10A5 5 0 0 0 6 1Z';
const TRIANGLE = 'M6 1l5.5 9.5H.5Z';
const DIAMOND = 'M6 .3 11.5 6 6 11.7.5 6Z';
const STAR = 'M6 .2l1.8 3.8 4.1.5-3 2.9.8 4.1L6 9.5l-3.7 2 .8-4.1-3-2.9L4.2 4Z';
const SQUARE = 'M2 2h8v8H2Z';

const ICONS = new Map([
  ['Newcomer', { shape: RING, tone: styles.newcomer }],
  ['Bronze', { shape: MEDAL, tone: styles.bronze }],
  ['Silver', { shape: MEDAL, tone: styles.silver }],
  ['Gold', { shape: MEDAL, tone: styles.gold }],
  ['Syllabus', { shape: RING, tone: styles.gold }],
  ['Novice', { shape: TRIANGLE, tone: styles.open }],
  ['Prechamp', { shape: DIAMOND, tone: styles.open }],
  ['Championship', { shape: STAR, tone: styles.open }],
]);

/** A help in scanning a list; the event's name says the level in words. */
export function LevelIcon({ level }: { level: string }) {
  const { shape, tone } = ICONS.get(level) ?? { shape: SQUARE, tone: styles.open };
  return (
    <svg viewBox="0 0 12 12" className={classes(styles.icon, tone)} data-level={level} aria-hidden>
      <path d={shape} />
    </svg>
  );
}
