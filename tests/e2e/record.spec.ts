import { readFile } from 'node:fs/promises';
import { expectAccessible, expectUsable, watchConsole } from './support/checks';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { OperatorConsole, unique } from './support/operator';
import { danced, RecordPage } from './support/record';
import { Dancer, openRegistration } from './support/register';
import { Roster } from './support/roster';
import { inDays } from './support/site';

test.use(PHONE);

test('a new record can be shared at once, and an event that is placed is no longer coming up', async ({
  page,
  server,
}) => {
  const ada = await RecordPage.signUp(page, server, 'Ada Byrne');
  const link = await ada.makePublic();
  await expect(page.getByLabel('Last name')).toHaveValue('Byrne');
  await page.goto(link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ada Byrne');

  const today = await danced(server, 'Harbour Open', 0, 'Bronze Standard Waltz');
  await today.competition.api('PATCH', '/competition', { endDate: inDays(1) });
  await today.competition.addEvent('Bronze Latin Jive', 2);
  await today.cast(101, 'follow', 'Ada Byrne', ada.email);
  await ada.open();
  await ada.accept('Harbour Open');
  await expect(ada.placings).toHaveText([/^1st Bronze Standard Waltz/]);
  await expect(ada.section('Coming up').getByRole('listitem')).toHaveText([/^Bronze Latin Jive/]);
});

test('seven Bronze points from two competitions warn at a third, until a result is corrected', async ({
  page,
  server,
  competition,
  device,
}) => {
  const ada = await RecordPage.signUp(page, server, 'Ada Byrne');
  const errors = watchConsole(page);
  await ada.open();
  await expect(page.getByRole('heading', { name: 'Your record starts here' })).toBeVisible();
  await expectUsable(page);

  const autumn = await danced(server, 'Autumn Open', 60, 'Bronze Standard Waltz');
  const winter = await danced(server, 'Winter Gala', 20, 'Silver Standard Waltz');
  await autumn.cast(101, 'follow', 'Ada Byrne', ada.email);
  await winter.cast(102, 'follow', 'Ada Byrne', ada.email);
  const waltz = ada.points('Bronze Standard', 'Waltz');

  await test.step('her address claims both, and the points trace to the marks', async () => {
    await ada.open();
    await expect(ada.section('Is this you?').getByRole('listitem')).toHaveCount(2);
    await expectUsable(page);
    await ada.accept('Autumn Open');
    await ada.accept('Winter Gala');
    await expect(ada.placings).toHaveText([
      /^2nd Silver .* With Léo Lead102 · 9 couples/,
      /^1st Bronze/,
    ]);
    await expect(
      page.getByRole('img', { name: /from 1st in Bronze .* to 2nd in Silver/ }),
    ).toBeVisible();
    await expectUsable(page);

    await ada.tab('Points');
    await waltz.getByText('Pointed out').click();
    await expect(waltz.locator('summary')).toHaveText('Waltz Pointed out 7 points');
    await expect(waltz.getByRole('listitem')).toHaveText([
      /Winter Gala.* \+4$/,
      /Autumn Open.* \+3$/,
    ]);
    await expectUsable(page);
    await waltz.getByRole('link', { name: 'Silver' }).click();
    await expect(page).toHaveURL(`${winter.competition.origin}/results/${winter.event.key}`);
  });

  await test.step('her profile fills in the third’s form, which warns her', async () => {
    await ada.open('profile');
    await page.getByLabel('School').fill('Eastfield');
    await page.getByLabel('Latin level').selectOption('Silver');
    await ada.press('Save profile');
    await expect(page.getByText('Saved.')).toBeVisible();
    await expectUsable(page);

    await openRegistration(competition);
    await competition.api('PATCH', '/competition', { startDate: inDays(45), endDate: inDays(45) });
    await page.goto('/register');
    await expect(page.getByLabel('Last name')).toHaveValue('Byrne');
    await expect(page.getByLabel('Latin level')).toHaveValue('Silver');
    await expect(page.getByLabel('School')).toHaveValue('Eastfield');
    await page.getByLabel('School').fill('Southfield');
    await page.reload();
    await expect(page.getByLabel('School')).toHaveValue('Southfield');

    const form = new Dancer(page);
    await page.getByRole('radio', { name: 'Follow' }).check();
    await form.addNewPartner('Ben Okoro', `${unique()}@example.org`);
    await form.pick('Bronze', ['Standard Waltz · Quickstep']);
    await expect(page.getByText(/has 7 Bronze points in Standard Waltz/)).toBeVisible();
    await form.button('Register').click();
    await expect(page.getByText('You’re entered')).toBeVisible();
    await ada.open();
    await expect(ada.section('Coming up')).toContainText('Following Ben Okoro');
  });

  const roster = await Roster.open(
    await device({ ...LAPTOP, isMobile: false }),
    competition,
    'flags&rule=pointedOut',
  );
  await expect(roster.section('Open').getByRole('listitem')).toHaveText([/Ada Byrne.*7 .*points/]);

  await test.step('corrected to third in Silver, she has five points and no flag', async () => {
    await winter.correctFinal([101, 103, 102, 104, 105, 106]);
    await ada.open('points');
    await expect(waltz.locator('summary')).toHaveText('Waltz 5 points');
    await roster.page.reload();
    await expect(roster.page.getByRole('heading', { name: 'No flags' })).toBeVisible();
  });

  await test.step('a result from elsewhere counts, is marked, and can be removed', async () => {
    await ada.tab('Placings');
    await ada.press('Add a result');
    await ada.dialog.getByLabel('Competition').fill('Harbour Ball');
    await ada.dialog.getByLabel('Date').fill(inDays(-90));
    await ada.dialog.getByLabel('Place').fill('2');
    await ada.dialog.getByLabel('First round').selectOption('Semi-final');
    await ada.press('Add result');
    await expect(ada.dialog.getByRole('alert')).toHaveText('Choose the dances.');
    await ada.dialog.getByRole('checkbox', { name: 'Waltz', exact: true }).check();
    await expectUsable(page);
    await ada.press('Add result');
    await expect(page.getByRole('article', { name: 'Harbour Ball' })).toContainText(
      'Self-declared',
    );
    await ada.tab('Points');
    await expect(waltz.locator('summary')).toHaveText('Waltz 2 self-declared Pointed out 7 points');

    await roster.page.reload();
    await expect(roster.section('Open')).toContainText('Ada Byrne');
    await roster.page.getByRole('link', { name: 'Change the rules' }).click();
    await roster.page.getByRole('checkbox', { name: /pointed out/ }).uncheck();
    await roster.page.getByRole('button', { name: /^Save/ }).click();
    await expect(roster.page.getByText('Saved', { exact: true })).toBeVisible();
    await roster.page.getByRole('link', { name: 'every flag in one list' }).click();
    await expect(roster.page.getByRole('heading', { name: 'No flags' })).toBeVisible();

    await ada.tab('Placings');
    await ada.press(/^Remove Bronze/);
    await ada.press('Remove');
    await expect(ada.placings).toHaveCount(2);
  });
  expect(errors).toEqual([]);
});

test('an organiser answers claims on an archive, and the operator decides whether it earns points', async ({
  page,
  server,
  device,
}) => {
  const spring = await danced(server, `Spring Fling ${unique()}`, 30, 'Bronze Standard Waltz');
  await spring.cast(101, 'lead', 'Noor Haddad');
  const noor = await RecordPage.signUp(page, server, 'Noor Haddad');

  async function claim(name: string) {
    await noor.open('claims');
    await page.getByRole('searchbox').fill(spring.fullName);
    await noor
      .section('Claim earlier entries')
      .getByRole('link', { name: spring.fullName })
      .click();
    await page.getByRole('link', { name }).click();
    await page.getByRole('link', { name: 'This is me' }).click();
    await expect(noor.dialog).toContainText(`${name} at ${spring.fullName}`);
    await expectUsable(page);
    await noor.press('Ask the organizer');
    await expect(noor.section('Waiting for the organizer')).toContainText(name);
  }
  await claim('Noor Haddad');
  await claim('Zoë Follow102');
  await expectUsable(page);
  await noor.tab('Placings');
  await expect(page.getByRole('heading', { name: 'Your record starts here' })).toBeVisible();

  const laptop = await device(
    { ...LAPTOP, isMobile: false },
    { baseURL: spring.competition.origin },
  );
  const roster = await Roster.open(laptop, spring.competition);
  await server.command(['competition', 'archive', spring.competition.slug]);
  await expect(laptop.getByRole('link', { name: 'Add a competitor' })).toBeHidden();
  await roster.tab('Claims (2)').click();
  await expect(roster.section('Waiting for your answer')).toContainText(noor.email);
  await expectAccessible(laptop);
  await laptop.getByLabel('Email them').uncheck();
  await laptop.getByRole('button', { name: /^Decline .* as Zoë Follow102/ }).click();
  await roster.expectOutcome(`Declined the claim of ${noor.email}`);
  await laptop.getByLabel('Email them').check();
  await laptop.getByRole('button', { name: /^Approve .* as Noor Haddad/ }).click();
  await expect(laptop.getByRole('heading', { name: 'No claims' })).toBeVisible();
  expect((await server.outbox.next(noor.email)).subject).toContain('Your claim was approved');

  await noor.open();
  await expect(noor.placings).toHaveText([/^1st Bronze/]);
  await noor.tab('Points');
  await expect(noor.points('Bronze Standard', 'Waltz').locator('summary')).toHaveText(
    'Waltz 3 points',
  );

  const operator = await OperatorConsole.open(await device({ ...LAPTOP, isMobile: false }), server);
  await operator.search(spring.fullName);
  await operator.page.getByRole('button', { name: `Manage ${spring.fullName}` }).click();
  await operator.dialog.getByRole('checkbox', { name: 'Earns points' }).click();
  await expect(async () => {
    await noor.open('points');
    await expect(page.getByRole('heading', { name: 'No points yet' })).toBeVisible({
      timeout: 500,
    });
  }).toPass();

  await noor.tab('Claims');
  await expect(noor.section('Waiting for the organizer')).toHaveCount(0);
  await noor.press(/^Unlink Noor Haddad/);
  await noor.press('Unlink');
  await expect(noor.dialog).toHaveCount(0);
  await noor.tab('Placings');
  await expect(page.getByRole('heading', { name: 'Your record starts here' })).toBeVisible();
});

test('a removed name is on no public page or partner’s record, and the results stay', async ({
  page,
  server,
  device,
}) => {
  const mira = await RecordPage.signUp(page, server, 'Mira Abara');
  const tom = await RecordPage.signUp(await device(PHONE), server, 'Tom Reyes');
  const { competition, event, cast } = await danced(server, 'May Ball', 10, 'Gold Latin Rumba');
  const miraId = await cast(101, 'follow', 'Mira Abara', mira.email);
  const tomId = await cast(101, 'lead', 'Tom Reyes', tom.email);
  for (const dancer of [mira, tom]) {
    await dancer.open();
    await dancer.accept('May Ball');
  }
  const [hers, his] = [await mira.makePublic(), await tom.makePublic()];

  const visitor = await device(PHONE, { baseURL: competition.origin });
  const pages = [
    his,
    '/results',
    `/results/${event.key}`,
    `/live/${event.key}/0`,
    '/competitors',
    `/competitors/${miraId}`,
    `/competitors/${tomId}`,
    '/schools/Northfield',
  ];
  const read = async (path: string, name: string) => {
    await visitor.goto(path);
    await expect(visitor.getByRole('main'), path).toContainText(name);
  };
  for (const path of [...pages, hers]) await read(path, 'Mira Abara');
  await expectUsable(visitor);
  await read(`/results/${event.key}`, 'Mira Abara');
  const results = visitor.getByRole('list', { name: 'Placings' }).getByRole('listitem');
  const before = await results.allTextContents();
  expect(before).toHaveLength(6);

  const download = page.waitForEvent('download');
  await mira.press('Download your data');
  const data = await readFile(await (await download).path(), 'utf8');
  for (const held of [mira.email, 'May Ball', event.name]) expect(data).toContain(held);

  await mira.press('Remove my name…');
  await expect(mira.dialog.getByRole('button', { name: 'Remove my name' })).toBeDisabled();
  await mira.dialog.getByRole('checkbox', { name: /cannot be undone/ }).check();
  await expectUsable(page);
  await mira.press('Remove my name');
  await expect(page.getByText('Your name is removed')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Private' })).toBeChecked();

  for (const path of pages) {
    await read(path, 'Anonymous Dancer');
    expect(await visitor.content(), path).not.toMatch(/Mira|Abara/);
  }
  await read(hers, 'There is no public record here');
  await visitor.goto(`/results/${event.key}`);
  await expect(results).toHaveText(
    before.map((row) => row.replace('Mira Abara', 'Anonymous Dancer')),
  );
  await tom.open();
  await expect(tom.placings).toHaveText([/^1st Gold .* With Anonymous Dancer/]);
  await mira.open('points');
  await expect(mira.points('Gold Latin', 'Rumba').locator('summary')).toHaveText('Rumba 3 points');
});
