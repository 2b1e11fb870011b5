import { expect, test } from 'vitest';
import { exampleCsv } from './example';

test('an event’s name stays one cell of text', () => {
  const csv = exampleCsv(['=1+1', 'The "Fun" Waltz, Tango']);
  expect(csv).not.toContain('=1+1');
  expect(csv).toContain('\r\n"The ""Fun"" Waltz, Tango","Alex",');
});
