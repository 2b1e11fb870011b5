import { randomUUID } from 'node:crypto';
import type { Locator, Page } from '@playwright/test';
import type { Schemas } from '../../web/src/shared/api/types';
import { expectUsable, watchConsole } from './support/checks';
import type { Competition } from './support/competition';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { Jumbotron } from './support/stage';

const placings = (page: Page) => page.getByRole('list', { name: 'Placings' }).getByRole('listitem');

const cells = (page: Page, table: string, row: string) =>
  page
    .getByRole('table', { name: table, exact: true })
    .getByRole('row', { name: new RegExp(`^${row}`) })
    .getByRole('cell');

async function expectUnclipped(table: Locator) {
  const hidden = await table.evaluate(
    (element) => element.clientWidth - element.parentElement!.clientWidth,
  );
  expect(hidden, `pixels cut from ${await table.getAttribute('aria-label')}`).toBe(0);
}

async function pageOfDancer(competition: Competition, number: number) {
  const { couples }: Schemas['Couples'] = await competition.api('GET', '/couples');
  return `/competitors/${couples.find((couple) => couple.number === number)!.follow!.id}`;
}

const entryOf = (sheet: Schemas['RoundSheet'], number: number) =>
  sheet.couples.find((couple) => Number(couple.number) === number)!.entryId;

test('a dancer reads a five-dance event with its rulings on a phone, and prints it', async ({
  competition,
  device,
}) => {
  await competition.api('PATCH', '/competition', { resultsPageShown: true });
  const judges = await competition.addJudges(7);
  const { event, rounds } = await competition.addEvent('Gold Standard W/T/V/F/Q', 12);
  const [semi, final] = rounds;
  async function ruleAndPost(roundId: string, rulings: object[]) {
    for (const ruling of rulings) {
      await competition.api('POST', `/rounds/${roundId}/rulings`, {
        ruling,
        reason: 'For staff only',
      });
    }
    await competition.api('POST', `/rounds/${roundId}/post`, {});
  }
  for (const round of rounds) await competition.seat(round.id, judges);
  await competition.api('POST', `/rounds/${semi.id}/start`);
  // Judge 2 recalls 109 in place of 106, in the tango only.
  const recall = await competition.mark(semi.id, (numbers, judge, dance) =>
    judge === 1 && dance === 1 ? [109, ...numbers] : numbers,
  );
  await ruleAndPost(semi.id, [
    { kind: 'disqualification', entryId: entryOf(recall, 112), othersMoveUp: true },
  ]);
  await competition.api('POST', `/rounds/${final.id}/start`);
  const sheet = await competition.mark(final.id);
  await ruleAndPost(final.id, [
    { kind: 'withdrawal', entryId: entryOf(sheet, 106), danceIds: [sheet.slots[4].danceId] },
    { kind: 'disqualification', entryId: entryOf(sheet, 102), othersMoveUp: true },
  ]);

  await test.step('the MC and the jumbotron say “Disqualified”, not a place', async () => {
    const mc = await device(PHONE);
    await competition.signIn(mc, 'mc');
    await mc.goto('/admin/mc?view=awards');
    await expect(placings(mc).first()).toHaveText(/^Disqualified +Couple 102/);
    await expectUsable(mc);
    await mc.getByRole('button', { name: 'Release the disqualification' }).click();
    await expect(mc.getByRole('button', { name: 'Release 5th place' })).toBeVisible();
    const hall = await Jumbotron.open(await device(LAPTOP));
    await expect(hall.list('Placings')).toHaveText([/^Disqualified 102/]);
    await competition.release(final.id);
  });

  const phone = await device(PHONE);
  const errors = watchConsole(phone);

  await test.step('the final shows what the marks said, and what was ruled', async () => {
    await phone.goto(`/results/${event.key}`);
    await expect(placings(phone).first()).toContainText('1, 1, 1, 1 and 1 adding up to 5');
    await expect(placings(phone).last()).toHaveText(/^Disqualified .* 102$/);
    await expect(phone.getByRole('list', { name: 'Rulings in the Final' })).toHaveText(/106.*102/);
    await expect(phone.getByRole('main')).not.toContainText('For staff only');
    await expect(cells(phone, 'Summary', '102').first()).toHaveText('Disqualified*');
    await expect(phone.getByText(/On the marks alone, .*102 was 2nd/)).toBeVisible();
    await expect(phone.getByText('106 withdrew before this dance')).toHaveCount(1);
    await phone.getByText('6 couples went out earlier').click();
    const earlier = phone.getByRole('list', { name: 'Places before the final' });
    await expect(earlier.getByRole('listitem')).toHaveText([
      /^7th .* Out in the Semi-Final with 1 mark\. 109$/,
      ...[107, 108, 110, 111].map((number) => new RegExp(`^8–11 .* 0 marks\\. ${number}$`)),
      /^Disqualified .* in the Semi-Final\. 112$/,
    ]);
    await expectUsable(phone);
    for (const table of await phone.getByRole('table').all()) await expectUnclipped(table);
  });

  await test.step('35 cards fit the phone’s width', async () => {
    await phone.getByRole('link', { name: 'Semi-Final' }).click();
    await expect(phone.getByRole('link', { name: 'Semi-Final' })).toBeInViewport();
    const all = 'ABCDEFG';
    const row = (number: string) => cells(phone, 'Semi-Final marks', number);
    await expect(row('106')).toHaveText(['34✓', all, 'ACDEFG', all, all, all]);
    await expect(row('109')).toHaveText(['1', '', 'B', '', '', '']);
    await expectUsable(phone);
    await expectUnclipped(phone.getByRole('table'));
  });

  await test.step('paper has every round, and none of the site around it', async () => {
    await phone.pdf();
    await phone.emulateMedia({ media: 'print' });
    await expect(phone.getByRole('table')).toHaveCount(7);
    await expect(phone.getByText(competition.name)).toBeVisible();
    await expect(phone.getByRole('navigation')).toHaveCount(0);
    await phone.emulateMedia({ media: 'screen' });
    await expect(phone.getByRole('table')).toHaveCount(1);
  });

  await test.step('a dancer’s own page has their marks by judge', async () => {
    const result = phone.getByRole('article', { name: event.name });
    await phone.goto(await pageOfDancer(competition, 109));
    await expect(result).toContainText('7th Out in the Semi-Final with 1 mark.');
    await result.getByText('Marks by judge').click();
    await expect(cells(phone, 'Semi-Final marks', 'Judge 2')).toHaveText(['', '×', '', '', '']);

    await phone.goto(await pageOfDancer(competition, 102));
    await expect(phone.getByRole('region', { name: 'My day' })).toContainText('Disqualified');
    await expect(result.locator('header')).toHaveText(`${event.name} Disqualified`);
    await result.getByText('Marks by judge').click();
    await expect(cells(phone, 'Final marks', 'Judge 7')).toHaveText(['2', '2', '2', '2', '2']);
    await expectUsable(phone);
  });

  for (const path of [`/live/${event.key}/0`, '/results']) {
    await phone.goto(path);
    await expect(placings(phone).last()).toHaveText(/^Disqualified .* 102$/);
  }
  expect(errors).toEqual([]);
});

test('open pages follow a correction, a withholding and the organiser’s switches', async ({
  competition,
  device,
}) => {
  await competition.api('PATCH', '/competition', {
    resultsPageShown: true,
    timeZone: 'Asia/Tokyo',
  });
  const judges = await competition.addJudges(3);
  const { event, rounds } = await competition.addEvent('Bronze Standard Waltz', 3);
  const [final] = rounds;
  await competition.dance(final.id, judges);
  await competition.release(final.id);
  await competition.addEvent('Silver Latin Rumba', 2, { first: 201 });
  // Nobody enters this one.
  await competition.api('POST', '/events', { name: 'Gold Latin Jive', dances: ['Jive'] });

  const open = async (path: string) => {
    const page = await device(PHONE);
    await page.goto(path);
    return page;
  };
  const marks = await open(`/results/${event.key}`);
  const list = await open('/results');
  const live = await open(`/live/${event.key}/0`);
  const dancer = await open(await pageOfDancer(competition, 102));
  const schools = await open('/results');
  const own = dancer.getByRole('article', { name: event.name });
  const points = (number: number) =>
    schools
      .getByRole('row')
      .filter({ hasText: String(number) })
      .getByRole('cell')
      .last();

  await expect(list.getByText('1 of 2 events announced.')).toBeVisible();
  await schools.getByRole('link', { name: 'Schools' }).last().click();
  await expect(schools).toHaveURL('/results?view=schools');
  await schools.getByText('1st Northfield 3 placings 15 points').click();
  await expect(points(102)).toHaveText('5');
  await expectUsable(schools);
  await expect(cells(marks, 'Waltz', '102').first()).toHaveText('2');
  await expect(own).toContainText('2nd');

  await test.step('two cards are corrected, and 102 wins', async () => {
    const sheet: Schemas['RoundSheet'] = await competition.api('GET', `/rounds/${final.id}/sheet`);
    const { corrections } = await competition.api('POST', `/rounds/${final.id}/correction`, {
      version: sheet.version,
      reason: 'Typed wrongly',
      amendments: judges.slice(1).map((judge) => ({
        kind: 'card',
        id: randomUUID(),
        judgeId: judge.id,
        danceId: sheet.slots[0].danceId,
        marks: [102, 101, 103].map((number) => entryOf(sheet, number)),
      })),
    });
    const when = new Date(corrections[0].at).toLocaleTimeString('en-US', {
      timeZone: 'Asia/Tokyo',
      timeStyle: 'short',
    });
    const corrected = new RegExp(`Corrected .* ${when.replace(/\s/, '\\s')}`);
    for (const page of [marks, list, live, dancer]) {
      await expect(page.getByRole('main')).toContainText(corrected);
    }
    await expect(placings(marks).first()).toHaveText(/^1st .* two in three for first\. 102$/);
    await expect(own).toContainText('1st');
    await expect(points(102)).toHaveText('6');
    await expectUsable(list);
  });

  await competition.api('PUT', '/standings/points', { points: [10, 5, 1] });
  await expect(points(102)).toHaveText('10');

  await test.step('without marks the places still show', async () => {
    await competition.api('PATCH', '/competition', { settings: { hideMarks: true } });
    await expect(marks.getByRole('heading', { name: 'Places only' })).toBeVisible();
    await expect(placings(marks)).toHaveText([/^1st .*102$/, /^2nd .*101$/, /^3rd .*103$/]);
    await expect(marks.getByRole('table')).toHaveCount(0);
    await expect(live.getByRole('link', { name: 'See the judges’ marks' })).toBeHidden();
    await expect(own).toBeHidden();
    await expect(dancer.getByRole('region', { name: 'My day' })).toContainText('1st');
    await competition.api('PATCH', '/competition', { settings: { hideMarks: false } });
    await expect(marks.getByRole('table')).toHaveCount(1);
  });

  await test.step('a withheld final leaves every page, until it is released again', async () => {
    await competition.api('POST', `/rounds/${final.id}/withhold`);
    await expect(marks.getByRole('heading', { name: 'Not announced yet' })).toBeVisible();
    for (const page of [list, schools]) {
      await expect(page.getByRole('heading', { name: 'No results yet' })).toBeVisible();
    }
    await expect(placings(live)).toHaveCount(0);
    await expect(own).toBeHidden();
    await competition.release(final.id);
    await expect(cells(marks, 'Waltz', '102').first()).toHaveText('1');
    await expect(schools.getByText('16 points')).toBeVisible();
  });

  await test.step('a demotion in a one-dance final adds a summary over the marks', async () => {
    const sheet: Schemas['RoundSheet'] = await competition.api('GET', `/rounds/${final.id}/sheet`);
    const ruling = {
      kind: 'demotion',
      entryId: entryOf(sheet, 102),
      places: 1,
      othersMoveUp: true,
    };
    await competition.api('POST', `/rounds/${final.id}/correction`, {
      version: sheet.version,
      reason: 'Out of syllabus',
      amendments: [{ kind: 'ruling', ruling, reason: 'Out of syllabus' }],
    });
    await expect(cells(marks, 'Summary', '102').first()).toHaveText('2*');
    await expect(cells(marks, 'Waltz', '102').first()).toHaveText('1');
  });

  await competition.api('PATCH', '/competition', { settings: { hideStandings: true } });
  await expect(schools.getByRole('navigation', { name: 'Results by' })).toBeHidden();
  await expect(placings(schools)).toHaveCount(3);
});
