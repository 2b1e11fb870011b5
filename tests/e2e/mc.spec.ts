import { expectAccessible, expectNoSidewaysScroll, watchConsole } from './support/checks';
import { TABLET } from './support/deck';
import { expect, PHONE, test } from './support/fixtures';
import {
  expectToFitEveryWindow,
  Jumbotron,
  McTablet,
  PROJECTOR,
  switchTo,
  texts,
} from './support/stage';

test.use(PROJECTOR);

test('the MC calls heats, reads a recall and announces awards, and the hall follows', async ({
  page,
  competition,
  device,
}) => {
  const waltz = await competition.addEvent('Bronze Standard Waltz', 12, { rounds: 2 });
  await competition.addEvent('Silver Latin Rumba', 3, { first: 201 });
  const [semi, final] = waltz.rounds;
  const judges = await competition.addJudges(1);
  const { couples } = await competition.api('GET', '/couples');
  const sixth = couples.find(({ number }) => number === 106);
  await competition.api('PATCH', `/people/${sixth.follow.id}`, { pronunciation: 'ZOH-ee' });
  await competition.api('PATCH', `/rounds/${semi.id}`, { heats: 2 });
  await competition.seat(semi.id, judges);

  const tablet = await device(TABLET);
  await competition.signIn(tablet, 'mc');
  const errors = [watchConsole(tablet), watchConsole(page)];
  const mc = await McTablet.open(tablet);
  const hall = await Jumbotron.open(page);

  await test.step('now and next, by heat', async () => {
    await expect(mc.region('Next')).toContainText('Bronze Standard Waltz');
    await competition.api('POST', `/rounds/${semi.id}/start`);
    await expect(mc.region('Now')).toContainText('12 couples in 2 heats. Judges, please recall 6.');
    const { rounds } = await competition.api('GET', '/schedule');
    const [, second] = rounds.find(({ id }) => id === semi.id).heats;
    await expect(mc.list('Heat 2', mc.region('Now'))).toHaveText(texts(second).sort());
    await expectAccessible(tablet);
  });

  await test.step('a recall stays ticked off, until it is corrected', async () => {
    const post = ({ version }) => competition.api('POST', `/rounds/${semi.id}/post`, { version });
    await post(await competition.mark(semi.id, (numbers) => numbers.reverse()));
    const recall = 'Recalled in Bronze Standard Waltz';
    await expect(hall.list(recall)).toHaveText(texts(waltz.numbers.slice(6)));
    await mc.tab('Recalls 1 to read').click();
    await expect(mc.list(recall)).toHaveText(texts(waltz.numbers.slice(6)));
    await expectAccessible(tablet);
    await mc.button('Check off').click();
    await tablet.reload();
    await expect(mc.region('Already read')).toContainText('Bronze Standard Waltz');
    await expect(tablet.getByText('No recalls to read')).toBeVisible();

    await competition.api('POST', `/rounds/${semi.id}/reopen`, { reason: 'A card was misread' });
    const [card] = (await competition.mark(semi.id)).held;
    await post(await competition.api('POST', `/cards/${card.id}/review`, { accept: true }));
    await expect(tablet.getByText('This recall was corrected')).toBeVisible();
    await expect(mc.list(recall)).toHaveText(texts(waltz.numbers.slice(0, 6)));
    await expect(hall.list(recall)).toHaveText(texts(waltz.numbers.slice(0, 6)));
  });

  await test.step('a couple that is scratched after its recall is not called', async () => {
    const { couples } = await competition.api('GET', `/rounds/${final.id}/sheet`);
    const entryIds = [couples.find(({ number }) => number === 101).entryId];
    const recall = 'Recalled in Bronze Standard Waltz';
    await competition.api('POST', `/rounds/${final.id}/scratches`, { entryIds, scratched: true });
    await expect(mc.list(recall)).toHaveText(texts(waltz.numbers.slice(1, 6)));
    await expect(hall.list(recall)).toHaveText(texts(waltz.numbers.slice(1, 6)));
    await competition.api('POST', `/rounds/${final.id}/scratches`, { entryIds, scratched: false });
    await expect(mc.list(recall)).toHaveCount(6);
  });

  await test.step('awards go from last to first, each public once it is said', async () => {
    await mc.tab('Awards').click();
    await mc.button('Bronze Standard Waltz Pending').click();
    await expect(mc.region('Announcement')).toContainText('its final has not been danced');
    await competition.dance(final.id, judges);
    await expect(mc.list('Placings')).toHaveText([
      '6th Couple 106, Léo Lead106 and Zoë Follow106 (ZOH-ee) from Northfield',
      ...[/^5th\D+105/, /^4th\D+104/, /^3rd\D+103/, /^2nd\D+102/, /^1st\D+101/],
    ]);
    await expect(mc.button('Silver Latin Rumba Pending')).toBeVisible();
    await expect(hall.list('Placings')).toHaveCount(0);
    await expectAccessible(tablet);

    await mc.button('Release 6th place').dblclick();
    await expect(mc.button('Release 5th place')).toBeEnabled();
    await expect(hall.list('Placings')).toHaveText([/^6th 106 Léo Lead106 & Zoë Follow106 North/]);
    await mc.button('Release 5th place').click();
    await expect(hall.list('Placings')).toHaveText([/^5th 105/, /^6th 106/]);
    await mc.button('Take back 5th place').click();
    await expect(hall.list('Placings')).toHaveText([/^6th 106/]);
    await mc.releaseAll();
    await expect(hall.list('Placings')).toHaveCount(6);
    await mc.button('Take back the last release').click();
    await expect(hall.list('Placings')).toHaveText([/^6th 106/]);
    await mc.releaseAll();
    await expect(hall.list('Placings')).toHaveCount(6);
    await expect(mc.button('Bronze Standard Waltz Announced')).toBeVisible();
    await switchTo(competition, { mode: 'awards' });
    await expectToFitEveryWindow(hall);
    await expectAccessible(page);
    await tablet.setViewportSize(PHONE.viewport);
    await expectNoSidewaysScroll(tablet);
  });
  expect(errors.flat()).toEqual([]);
});

test('a three-way tie is announced and shown as tied for 1st', async ({
  page,
  competition,
  device,
}) => {
  const { event, rounds } = await competition.addEvent('Bronze Standard Waltz', 4);
  const judges = await competition.addJudges(3);
  await competition.dance(rounds[0].id, judges, (_, judge) => [
    ...[0, 1, 2].map((turn) => 101 + ((judge + turn) % 3)),
    104,
  ]);
  await competition.api('PATCH', '/competition', { resultsPageShown: true });
  const tablet = await device(TABLET);
  await competition.signIn(tablet, 'mc');
  const mc = await McTablet.open(tablet);
  const hall = await Jumbotron.open(page);
  const tied = [/^Tied for 1st/, /^Tied for 1st/, /^Tied for 1st/];

  await mc.tab('Awards').click();
  await expect(mc.list('Placings')).toHaveText([/^4th/, ...tied]);
  await mc.button('Release 4th place').click();
  await mc.button('Release 3 couples tied for 1st').click();
  await expect(hall.list('Placings')).toHaveText([...tied, /^4th/]);
  await switchTo(competition, { mode: 'awards' });
  await expectToFitEveryWindow(hall);

  const phone = await device(PHONE);
  await phone.goto(`/results/${event.key}`);
  const placings = phone.getByRole('list', { name: 'Placings' }).getByRole('listitem');
  await expect(placings).toHaveText([...tied, /^4th/]);
  await expectNoSidewaysScroll(phone);
});
