import { expect, test } from 'vitest';
import { NO_NUMBER, type Round } from '@/domain/competition/schedule';
import { heatsToAnnounce } from './recalls';

test('the hall is not told of the scratched, or of a couple with no number', () => {
  const round = { heats: [[NO_NUMBER], [104, NO_NUMBER, 102, 103]], scratched: [103] } as Round;
  expect(heatsToAnnounce(round)).toEqual([{ heat: 2, numbers: [102, 104] }]);
});
