import { spell } from './words';

const OPEN_LEVELS = ['Novice', 'Prechamp', 'Championship', 'Open', 'Amateur'];

/** A filter's choices. Open stands for every level that has no syllabus. */
export function levelChoices(events: { level: string }[]): string[] {
  const levels = events.map(({ level }) => level);
  const open = levels.some((level) => OPEN_LEVELS.includes(level));
  return [...new Set(open ? [...levels, 'Open'] : levels)];
}

export const levelChoiceName = (choice: string) =>
  choice === 'Open' ? 'Open levels' : spell(choice);

/** An empty choice lets every level through. */
export function matchesLevel(choice: string, level: string): boolean {
  return !choice || (choice === 'Open' ? OPEN_LEVELS.includes(level) : level === choice);
}
