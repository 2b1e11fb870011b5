import { expect, test } from 'vitest';
import { deadlinesOf } from './deadlines';

const DATES = {
  dateRegistrationEarly: '2027-02-01T23:59:00',
  dateRegistrationOpen: '2027-02-15T23:59:00',
  dateRegistrationClosed: '2027-03-01T23:59:00',
  registrationStatus: null,
};

test.each([
  [{}, ['Early registration passed', 'Regular registration', 'Late registration']],
  [{ dateRegistrationEarly: null, dateRegistrationOpen: null }, ['Registration']],
  [{ dateRegistrationOpen: null }, ['Early registration passed', 'Late registration']],
  [
    { dateRegistrationClosed: DATES.dateRegistrationOpen },
    ['Early registration passed', 'Regular registration'],
  ],
  [{ registrationStatus: 'EARLY' as const }, ['Regular registration', 'Late registration']],
  [{ registrationStatus: 'CLOSED' as const }, []],
])('with %j, on 10 February the deadlines are %j', (changes, expected) => {
  const deadlines = deadlinesOf({ ...DATES, ...changes }, '2027-02-10T12:00:00');
  expect(deadlines.map(({ name, passed }) => (passed ? `${name} passed` : name))).toEqual(expected);
});
