import { expect, test } from 'vitest';
import { allDanced, type Round } from './schedule';

test.each([
  [[], false],
  [['empty'], false],
  [['posted', 'initialized', 'empty'], false],
  [['posted', 'marked'], false],
  [['skipped', 'posted'], true],
  // Nobody came for the second event.
  [['posted', 'empty', 'empty'], true],
])('of rounds that are %j, all are danced: %s', (states, danced) => {
  expect(allDanced({ rounds: states.map((state) => ({ state }) as Round) })).toBe(danced);
});
