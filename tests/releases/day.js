// A small competition with invented people, stopped in the middle of its day.

import { randomUUID } from 'node:crypto';

export const SLUG = 'larkspur';
export const PASSWORD = 'feather step';

const COUPLES = [
  '101,Ivo,Brandt,MIT,Zoé,Lefèvre,MIT',
  '102,Łukasz,Sørby,RPI,Mina,Okafor,RPI',
  '103,Tomás,Quill,Harvard,伟,林,Harvard',
  '104,Noor,Vance,MIT,Ebba,Strauß,RPI',
  '105,Remy,Achterberg,,Pia,Lindqvist,',
  '106,Osei,Marlow,Harvard,June,Tanaka,Harvard',
  '107,Cal,Whitlock,RPI,Sunniva,Roy,RPI',
  '108,Dev,Ansari,MIT,Lior,Fenn,MIT',
  '109,Bram,Oakes,MIT,Tess,Ilves,MIT',
  '110,Kit,Harrow,RPI,Ona,Pell,RPI',
];
const EVENTS = {
  'Gold Jive': 10,
  'Bronze Standard Waltz/Quickstep': 4,
  'Silver Samba': 3,
  'Gold Latin Cha Cha/Rumba': 10,
};

const PRICES = {
  categories: [
    { id: 'student', name: 'Student', early: 3000, regular: 4000, late: 5500 },
    { id: 'adult', name: 'Adult', early: 4500, regular: 5500, late: 7000 },
  ],
  extraEntries: [1000, 750],
  furtherEntries: 250,
  secondLevel: 300,
  singleStyles: [{ style: 'Latin', percent: 20 }],
  discounts: [
    { id: 'volunteer', name: 'Volunteer', amount: 500, percent: 0 },
    { id: 'host', name: 'Host team', amount: 0, percent: 33 },
  ],
  tickets: [{ id: 'day', name: 'Spectator', price: 800 }],
  instructions: 'Pay at the desk.',
};

/** Plays the day. Gives the dancer who has an account, and the judge whose cards are still to come. */
export async function playDay({ admin, visitor, command, mailedToken }) {
  await admin.patch('competition', { registrationStatus: 'OPEN', resultsPageShown: true });
  await admin.put('terms/prices', PRICES);
  const rows = Object.entries(EVENTS).flatMap(([event, count]) =>
    COUPLES.slice(0, count).map((couple) => `${event},${couple}`),
  );
  const header =
    'Event,Number,Lead First,Lead Last,Lead School,Follow First,Follow Last,Follow School';
  await admin.post('entries/import', [header, ...rows, ''].join('\n'));
  for (const role of ['admin', 'scrutineer', 'deck-captain']) {
    command(['staff', 'add', SLUG, `${role}@example.test`, '--role', role], PASSWORD);
  }
  await admin.post('invitations', { email: 'mc@example.test', role: 'mc' });

  const people = await admin.get('people');
  const person = (name) => people.find(({ firstName }) => firstName === name).id;
  const dancer = await signUp({ admin, visitor, mailedToken }, person('Ivo'));
  await takeMoney(admin, person);
  const { id: tango } = await admin.post('events', { name: 'Newcomer Smooth Tango' });
  const form = (firstName, lastName) => ({
    dancer: { firstName, lastName, email: `${firstName.toLowerCase()}@example.test` },
    partnerships: [{ role: 'follow', partner: { kind: 'tba' }, eventIds: [tango] }],
  });
  await admin.post('enrolments', form('Hedy', 'Calloway'));
  await visitor.post('registrations', form('Wren', 'Sato'));
  return { dancer, ...(await dance(admin)) };
}

async function signUp({ admin, visitor, mailedToken }, personId) {
  const email = 'ivo@example.test';
  await admin.patch(`people/${personId}`, { email });
  await visitor.post('sign-in-links', { email });
  const dancer = visitor.anotherBrowser();
  await dancer.post('link/use', { token: await mailedToken() });
  await dancer.put('account/password', { password: PASSWORD });
  await dancer.put(`record/links/${SLUG}/${personId}`, {});
  const profile = { firstName: 'Ivo', lastName: 'Brandt', pronunciation: 'EE-vo', public: true };
  await dancer.put('record/profile', { ...profile, levels: { latinLevel: 'Gold' } });
  const away = { competition: 'Harvest Ball', date: '2025-10-04', depth: 'semiFinal', place: 2 };
  await dancer.post('record/results', {
    ...away,
    level: 'Silver',
    style: 'Latin',
    dances: ['Jive'],
  });
  return dancer;
}

async function takeMoney(admin, person) {
  const schools = await admin.get('schools');
  const school = (alias) => schools.find(({ aliases }) => aliases.includes(alias)).id;
  const line = (fields) => {
    const id = randomUUID();
    return admin.post('ledger', { id, ...fields }).then(() => id);
  };
  await admin.post('captains', { schoolId: school('MIT'), email: 'captain@example.test' });
  await admin.patch(`people/${person('Zoé')}`, { discounts: ['volunteer'], tier: 'early' });
  await admin.patch(`people/${person('Mina')}`, { discounts: ['host'], paysSelf: true });
  await admin.patch(`people/${person('Remy')}`, { category: 'adult', tier: 'late' });
  await admin.patch(`people/${person('Ebba')}`, { payerSchoolId: school('MIT') });
  await line({ kind: 'payment', amount: 20_000, method: 'cheque', schoolId: school('MIT') });
  await line({ kind: 'payment', amount: 9000, method: 'cash', personId: person('Remy') });
  await line({ kind: 'refund', amount: 1250, method: 'cash', personId: person('Remy') });
  await line({
    kind: 'adjustment',
    amount: -1500,
    note: 'Lent the floor',
    schoolId: school('RPI'),
  });
  const slip = await line({
    kind: 'payment',
    amount: 777,
    method: 'card',
    personId: person('Pia'),
  });
  await admin.post(`ledger/${slip}/void`, {});
  await admin.post('ledger/tickets', {
    id: randomUUID(),
    ticket: 'day',
    quantity: 3,
    method: 'cash',
  });
}

async function dance(admin) {
  const judges = [];
  for (const name of ['Ann Adler', 'Bo Berg', 'Cy Chen']) {
    judges.push(await admin.post('officials', { name, role: 'Judge' }));
  }
  const { events } = await admin.get('schedule');
  const roundsOf = async (name) => {
    const { id } = events.find((event) => event.name === name);
    await admin.put(`events/${id}/rounds`, {});
    const rounds = (await admin.get('schedule')).rounds.filter(({ eventId }) => eventId === id);
    return Promise.all(rounds.map((round) => seated(admin, round.id, judges)));
  };

  const [semi, jive] = await roundsOf('Gold Jive');
  await semi.scratch(109);
  await semi.dance([1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 7, 8]);
  await semi.act('post');
  await jive.dance([1, 2, 3, 4, 5, 6], [2, 1, 3, 4, 6, 5], [1, 3, 2, 4, 5, 6]);
  await jive.rule({ kind: 'disqualification', entryId: jive.entry(104), othersMoveUp: true });
  await jive.act('post');
  await jive.act('release');
  const misread = { kind: 'card', ...jive.card(0, [2, 1, 3, 4, 5, 6]) };
  await jive.act('correction', { amendments: [misread], reason: 'A card was misread' });

  const [standard] = await roundsOf('Bronze Standard Waltz/Quickstep');
  await standard.dance([1, 2, 3, 4], [3, 1, 2, 4], [2, 3, 1, 4]);
  await standard.rule({
    kind: 'demotion',
    entryId: standard.entry(102),
    places: 1,
    othersMoveUp: true,
  });
  await standard.act('post');
  await standard.act('release');

  const [unreleased] = await roundsOf('Silver Samba');
  await unreleased.dance([3, 1, 2], [3, 2, 1], [1, 3, 2]);
  await unreleased.act('post');

  const [running] = await roundsOf('Gold Latin Cha Cha/Rumba');
  await running.scratch(108);
  await running.dance([1, 2, 3, 4, 5, 6], [1, 2, 3, 5, 7, 9]);
  return { judge: judges[2] };
}

/** A round with its panel. Marks are couples' numbers less 100. */
async function seated(admin, id, judges) {
  await admin.put(`rounds/${id}/panel`, { judgeIds: judges.map((judge) => judge.id) });
  let sheet = await admin.get(`rounds/${id}/sheet`);
  const act = (action, body = {}) => admin.post(`rounds/${id}/${action}`, body);
  const entry = (number) => sheet.couples.find((couple) => couple.number === number).entryId;
  const card = (judge, marks, { danceId } = sheet.slots[0]) => ({
    id: randomUUID(),
    judgeId: judges[judge].id,
    danceId,
    marks: marks.map((mark) => entry(100 + mark)),
  });
  return {
    act,
    entry,
    card,
    scratch: (number) => admin.put(`rounds/${id}/scratches/${entry(number)}`, {}),
    rule: (ruling) => act('rulings', { ruling, reason: 'Seen by the chairman' }),
    async dance(...cards) {
      sheet = await act('start');
      for (const slot of sheet.slots) {
        for (const [judge, marks] of cards.entries()) {
          await act('cards', {
            ...card(judge, marks, slot),
            basedOn: 0,
            fieldVersion: sheet.fieldVersion,
          });
        }
      }
    },
  };
}
