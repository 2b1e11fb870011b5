import { expect, test } from 'vitest';
import { describeRecipients } from './words';

test.each([
  [[], [], 'Nobody will be emailed.'],
  [['Ada', 'Bo'], [], 'Ada and Bo will be emailed.'],
  [[], ['Cy'], 'Nobody will be emailed. We have no address for Cy, so tell them yourself.'],
  [[...'ABCDE'], [], '5 dancers will be emailed.'],
])('with %j mailed and no address for %j, it says %j', (told, withoutAddress, sentence) => {
  expect(describeRecipients({ told, withoutAddress })).toBe(sentence);
});
