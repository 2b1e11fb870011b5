import type { Schemas } from '../../web/src/shared/api/types';
import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import type { Competition } from './support/competition';
import { DeckTablet, TABLET } from './support/deck';
import { expect, ON_WIFI, PHONE, test } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { judgedRound } from './support/judgedRound';
import { ScrutineerDesk } from './support/scrutineer';

test.use({ ...TABLET, ...ON_WIFI });

const TAPS = /\/taps$/;

/** The server's own word on a round. */
async function onDeck(competition: Competition, roundId: string) {
  const { rounds }: Schemas['Deck'] = await competition.api('GET', '/deck');
  const { couples, checkedIn } = rounds.find(({ id }) => id === roundId)!;
  const numbers = (which: typeof couples) => which.map(({ number }) => number).sort();
  return {
    present: numbers(couples.filter(({ entryId }) => checkedIn.includes(entryId))),
    scratched: numbers(couples.filter(({ scratched }) => scratched)),
    secondHeat: numbers(couples.filter(({ heat }) => heat === 2)),
  };
}

test('check-ins cascade to the next round, and show who is missing on every tablet', async ({
  page,
  competition,
  device,
}) => {
  const errors = watchConsole(page);
  await competition.addEvent('Bronze Standard Waltz', 6);
  const [tango] = (await competition.addEvent('Bronze Standard Tango', 6)).rounds;
  await competition.signIn(page, 'deckCaptain');
  const deck = await DeckTablet.open(page);
  await expect(deck.title).toHaveText('Bronze Standard Waltz · Final');
  const phone = await device(PHONE, { colorScheme: 'dark' });
  await competition.signIn(phone, 'deckCaptain');
  const other = await DeckTablet.open(phone, tango);

  await deck.checkIn(101, 102, 103, 105);
  await expect(deck.heat(1)).toContainText('2 missing 104 106');
  await expect(deck.round(/Tango/)).toContainText('2 missing');
  await expect(other.couple(105)).toHaveAttribute('aria-pressed', 'true');
  await deck.couple(105).click();
  await expect(other.heat(1)).toContainText('3 missing 104 105 106');

  await deck.button('Missing only').click();
  await expect(page).toHaveURL(/show=missing/);
  await expect(deck.heat(1).getByRole('listitem')).toHaveText(
    [104, 105, 106].map((n) => `${n} Léo Lead${n} & Zoë Follow${n} Northfield`),
  );
  const before = await deck.couple(105).boundingBox();
  await deck.checkIn(104);
  expect(await deck.couple(105).boundingBox()).toEqual(before);

  await deck.scratch(106);
  await deck.button('Undo').focus();
  await expect(deck.couple(106)).toContainText('Scratched');
  await deck.expectAllSent();
  await expectAccessible(page);
  await deck.button('Undo').click();
  await expect(deck.heat(1)).toContainText('2 missing 105 106');
  await deck.walkOn(300);
  await expect(page.getByText('300 is in heat 1.')).toBeVisible();
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);
  expect(errors).toEqual([]);
});

test('taps made offline outlive a reload, leave in order, and reach a judge’s phone', async ({
  page,
  wifi,
  competition,
  device,
}) => {
  const [judge] = await competition.addJudges(1);
  const round = await judgedRound(competition, judge, { couples: 14, heats: 2 });
  await round.start();
  const phone = await JudgePhone.open(await device(PHONE), judge);
  await phone.tap(101);
  await phone.page.evaluate(() => document.fonts.ready);
  const seat = await phone.couple(107).boundingBox();
  await competition.signIn(page, 'deckCaptain');
  const deck = await DeckTablet.open(page, round);
  await expect(deck.couple(101)).toContainText('Lead101');
  await deck.kept();

  wifi.drop();
  await deck.checkIn(101, 102);
  await deck.scratch(103);
  await deck.scratch(104);
  await deck.restore(103);
  await deck.move(101, 2);
  await deck.walkOn(250);
  await expect(deck.status).toHaveText('7 taps waiting to send');
  await expect(deck.couple(250)).toContainText('Not sent yet');

  await page.reload();
  await expect(deck.heat(2)).toContainText('Lead101');
  await expect(deck.couple(104)).toContainText('Scratched');
  await deck.button('7 taps waiting to send').click();
  await expect(deck.dialog.getByRole('listitem')).toHaveText(
    [
      'Check in 101',
      'Check in 102',
      'Scratch 103',
      'Scratch 104',
      'Restore 103',
      'Move 101 to heat 2',
      'Add walk-on 250',
    ].map((words) => `${words} (Bronze Standard, Semi-Final)Discard`),
  );
  await expectAccessible(page);
  await deck.button('Close').click();
  expect(await onDeck(competition, round.id)).toMatchObject({ present: [], scratched: [] });

  await wifi.mend(page);
  await deck.expectAllSent();
  await expect(deck.heat(1)).toContainText('250 Not named yet');
  expect(await onDeck(competition, round.id)).toMatchObject({
    present: [101, 102, 250],
    scratched: [104],
    secondHeat: expect.arrayContaining([101]),
  });

  const grid = phone.page.getByRole('group', { name: 'Heat 1' });
  await expect(grid).toContainText('101 to heat 2');
  await expect(grid).toContainText('104 scratched');
  expect(await phone.couple(107).boundingBox()).toEqual(seat);
  await phone.tap(250, 102, 103, 108, 109);
  await phone.send();
  await phone.expectAllSent();
  const { cards, couples } = await round.sheet();
  const marked = couples.filter(({ entryId }) => cards[0].card.marks.includes(entryId));
  expect(marked.map(({ number }) => number)).toEqual([101, 102, 103, 108, 109, 250]);
});

test('a walk-on is seen, named and taken back at the deck', async ({ page, competition }) => {
  const errors = watchConsole(page);
  await competition.addEvent('Bronze Standard Waltz', 4);
  await competition.addEvent('Silver Standard Tango', 3, { first: 201 });
  const people = async () => (await competition.api('GET', '/people')).length;
  const before = await people();
  await competition.signIn(page, 'deckCaptain');
  const deck = await DeckTablet.open(page);

  await deck.startWalkOn(99999);
  await expect(deck.dialog).toContainText('99999 is not one of this competition’s numbers');
  await deck.dialog.getByLabel('Number').fill('202');
  await expect(deck.dialog).toContainText('202 is worn by Léo Lead202, Northfield.');
  await deck.button('Next').click();
  await deck.dialog.getByRole('button', { name: /Follow202.*partner in other events/ }).click();
  await expectAccessible(page);
  await deck.button('Add and check in').click();
  await expect(deck.couple(202)).toContainText('Léo Lead202 & Zoë Follow202');
  await deck.button('Undo').click();
  await expect(deck.couple(202)).toBeHidden();

  await deck.walkOn(203);
  await expect(page.getByText('1 to name')).toBeVisible();
  await expectAccessible(page);
  await deck.button('Name 203').click();
  await deck.dialog.getByLabel('Follow', { exact: true }).fill('follow101');
  await expect(deck.dialog.getByRole('button', { name: /In this event already/ })).toBeDisabled();
  await deck.pick('Follow', 'Ada Quist', /Add as a new dancer/);
  await deck.dialog.getByLabel('School').fill('Tufts');
  await deck.dialog.getByRole('option', { name: /Tufts/ }).click();
  await expectAccessible(page);
  await deck.button('Save').click();
  await deck.expectAllSent();
  await page.reload();
  await expect(deck.couple(203)).toContainText('& Ada Quist Northfield / Tufts');
  expect(await people()).toBe(before + 1);

  await deck.takeBack(203);
  await expect(deck.couple(203)).toBeHidden();
  await deck.expectAllSent();
  expect(await people()).toBe(before);
  expect(errors).toEqual([]);
});

test('the deck opens on a network that hangs, names a walk-on there, and forgets on signing out', async ({
  page,
  wifi,
  competition,
}) => {
  await competition.addEvent('Bronze Standard Waltz', 4);
  await competition.signIn(page, 'deckCaptain');
  const deck = await DeckTablet.open(page);
  await expect(deck.couple(101)).toContainText('Lead101');
  await deck.kept();

  wifi.hang();
  await page.reload({ waitUntil: 'commit' });
  await deck.walkOn(300);
  await deck.button('Name 300').click();
  await deck.pick('Lead', 'Bo Lin', /Add as a new dancer/);
  await deck.pick('Follow', 'Cy Oh', /Add as a new dancer/);
  await deck.button('Save').click();
  await page.reload({ waitUntil: 'commit' });
  await expect(deck.couple(300)).toContainText('Bo Lin & Cy Oh');

  await competition.addEvent('Silver Standard Tango', 4, { first: 201 });
  await wifi.mend(page);
  await deck.expectAllSent();
  await expect(deck.round(/Tango/)).toBeVisible();
  const { couples }: Schemas['Couples'] = await competition.api('GET', '/couples');
  expect(couples.at(-1)).toMatchObject({
    number: 300,
    lead: { name: 'Bo Lin' },
    follow: { name: 'Cy Oh' },
  });

  await deck.button('Menu').click();
  await deck.button('Sign out').click();
  await expect(page).toHaveURL(/login/);
  expect(await page.evaluate(() => localStorage.getItem('floorcraft.deck.lists'))).toBeNull();
});

test('a tap that comes too late is explained, and holds up no other', async ({
  page,
  wifi,
  competition,
}) => {
  const judges = await competition.addJudges(1);
  const [waltz] = (await competition.addEvent('Bronze Standard Waltz', 4)).rounds;
  const [tango] = (await competition.addEvent('Silver Standard Tango', 4, { first: 201 })).rounds;
  await competition.signIn(page, 'deckCaptain');
  const deck = await DeckTablet.open(page);

  wifi.drop(TAPS);
  await deck.scratch(102);
  await deck.round(/Tango/).click();
  await deck.checkIn(201);
  await competition.dance(waltz.id, judges);
  await wifi.mend(page);

  await expect(page.getByRole('alert')).toContainText(
    /Not done: Scratch 102 \(Bronze Standard Waltz, Final\)\..*posted/,
  );
  await expect(deck.status).toHaveText('1 tap refused');
  expect(await onDeck(competition, tango.id)).toMatchObject({ present: [201] });
  await expectAccessible(page);
  await deck.button('OK').click();
  await deck.expectAllSent();
});

test('a tablet keeps to its floor, with the times that the scrutineer sees', async ({
  page,
  competition,
}) => {
  await competition.addEvent('Bronze Standard Waltz', 4);
  const [tango] = (await competition.addEvent('Silver Standard Tango', 4, { first: 201 })).rounds;
  const edit = async (edit: Schemas['Edit']) =>
    competition.api('POST', '/plan/edits', {
      version: (await competition.api('GET', '/plan')).version,
      edit,
    });
  await edit({ kind: 'addFloor', name: 'Gallery' });
  const { floors }: Schemas['Schedule'] = await competition.api('GET', '/schedule');
  await edit({ kind: 'move', itemIds: [tango.id], beforeId: null, floorId: floors[1].id });
  await edit({ kind: 'pin', itemId: tango.id, at: '2099-02-14T09:40:00' });

  await competition.signIn(page, 'scrutineer');
  const deck = await DeckTablet.open(page);
  await page.getByLabel('Floor', { exact: true }).selectOption('Gallery');
  await expect(page).toHaveURL(new RegExp(`floor=${floors[1].id}`));
  await page.reload();
  await expect(deck.round(/./)).toHaveText([/Silver Standard Tango.*9:40\sAM/]);
  await expect(deck.title).toHaveText('Silver Standard Tango · Final');

  const desk = await ScrutineerDesk.open(page);
  await expect(desk.list.getByRole('button', { name: /Silver Standard Tango/ })).toContainText(
    /9:40\sAM/,
  );
});

test('a whole heat is checked in with one tap, and undone', async ({ page, competition }) => {
  const { rounds, numbers } = await competition.addEvent('Bronze Standard Waltz', 24);
  await competition.signIn(page, 'deckCaptain');
  const deck = await DeckTablet.open(page);
  const present = async () => (await onDeck(competition, rounds[0].id)).present;
  await deck.checkIn(101);
  await deck.heat(1).getByRole('button', { name: 'Check in all' }).click();
  await deck.button('Undo').focus();
  await expect.poll(present).toEqual(numbers.slice(0, 12));
  await deck.button('Undo').click();
  await expect.poll(present).toEqual([101]);
});
