import type { BrowserContextOptions } from '@playwright/test';
import type { Schemas } from '../../web/src/shared/api/types';
import { ChairmanDesk } from './support/chairman';
import { watchConsole } from './support/checks';
import { DeckTablet, TABLET } from './support/deck';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { JudgePhone } from './support/judge';
import { ScrutineerDesk } from './support/scrutineer';
import { Controller, Jumbotron, McTablet, PROJECTOR } from './support/stage';

const WALTZ = 'Bronze Standard Waltz';
const JIVE = 'Gold Latin Jive';
const [ABSENT, WALK_ON] = [112, 150];

// Every judge recalls these five. 106, 107 and the walk-on then share one mark each.
const FIVE = [101, 102, 103, 104, 105];
const SIXTH = [106, 107, WALK_ON];
const FINALISTS = [...FIVE, ...SIXTH];
const PLACES = [103, 101, WALK_ON, 102, 104, 105, 106, 107];

const texts = (numbers: number[]) => numbers.map(String);

test('a session runs with everyone’s screen open at once', async ({ competition, device }) => {
  test.slow();
  const [semi, final] = (await competition.addEvent(WALTZ, 12, { rounds: 2 })).rounds;
  const [jive] = (await competition.addEvent(JIVE, 3, { first: 201 })).rounds;
  const judges = await competition.addJudges(3);
  const { timing } = await competition.api('GET', '/plan');
  for (const edit of [
    { kind: 'move', itemIds: [jive.id], beforeId: final.id },
    // Nobody rests or changes here, so the next round is always near enough to be on deck.
    { kind: 'setTiming', timing: { ...timing, restMinutes: 0, costumeMinutes: 0 } },
  ]) {
    const { version } = await competition.api('GET', '/plan');
    await competition.api('POST', '/plan/edits', { version, edit });
  }
  const { couples }: Schemas['Couples'] = await competition.api('GET', '/couples');

  const errors: string[][] = [];
  const browser = async (kind: BrowserContextOptions, role?: Schemas['Role']) => {
    // A dozen pulsing badges, drawn without a GPU, would take most of the processor.
    const page = await device(kind, { reducedMotion: 'reduce' });
    if (role) await competition.signIn(page, role);
    errors.push(watchConsole(page));
    return page;
  };
  const chair = await ChairmanDesk.open(await browser(LAPTOP, 'chairman'));
  const deck = await DeckTablet.open(await browser(TABLET, 'deckCaptain'));
  const desk = await ScrutineerDesk.open(await browser(LAPTOP, 'scrutineer'));
  const mc = await McTablet.open(await browser(TABLET, 'mc'));
  const controller = await Controller.open(await browser(PHONE, 'mc'));
  const hall = await Jumbotron.open(await browser(PROJECTOR));
  const corridorKey = await controller.add('Corridor');
  await controller.show('Heat lists', 'Corridor');
  await controller.screen('Corridor').getByLabel('Round').selectOption(semi.id);
  const corridor = await Jumbotron.open(await browser(LAPTOP), corridorKey);
  const dancer = await browser(PHONE);
  await dancer.goto(`/competitors/${couples.find(({ number }) => number === 103)!.follow!.id}`);
  const myDay = dancer.getByRole('region', { name: 'My day', exact: true });
  const phones: JudgePhone[] = [];
  for (const judge of judges) phones.push(await JudgePhone.open(await browser(PHONE), judge));

  let reloads = 0;
  for (const { page } of [chair, deck, desk, mc, hall, corridor, ...phones, { page: dancer }]) {
    page.on('load', () => reloads++);
  }

  async function start(title: string) {
    await expect(desk.title).toContainText(title);
    await expect(desk.step).toHaveText('Ready to start with 3 judges');
    await desk.press('Start round');
  }

  await test.step('the chairman seats the judges, and the deck captain lines the couples up', async () => {
    await chair.fillPanels(3);
    await chair.show('Floor');
    await expect(chair.page.getByText('3 of 3 connected')).toBeVisible();
    await expect(myDay).toContainText('Semi-Final');

    await deck.checkIn(101, 102, 103);
    await deck.scratch(ABSENT);
    await deck.walkOn(WALK_ON);
    await deck.expectAllSent();
    const field = texts([...FIVE, 106, 107, 108, 109, 110, 111, WALK_ON]);
    await expect(corridor.list('Heat 1')).toHaveText(field);
    await expect(mc.list('Heat 1', mc.region('Next'))).toHaveText(field);
  });

  await test.step('the semi-final ties, the chairman decides, and the recall goes round', async () => {
    await start(`${WALTZ}, Semi-Final`);
    await expect(mc.region('Now')).toContainText('12 couples in 1 heat. Judges, please recall 6.');
    await expect(corridor.picture).toContainText('On the floor');
    await expect(phones[0].couple(WALK_ON)).toBeVisible();
    await expect(phones[0].couple(ABSENT)).toBeHidden();
    for (const [index, phone] of phones.entries()) {
      if (index === 2) await expect(chair.judge(judges[2].name)).toContainText('Late');
      await phone.mark('Semi-Final', [...FIVE, SIXTH[index]]);
    }
    await chair.decideTie(8);
    await desk.press('Post 8 recalled');

    await expect(hall.list(`Recalled in ${WALTZ}`)).toHaveText(texts(FINALISTS));
    await expect(myDay).toContainText('Recalled');
    await mc.tab('Recalls').click();
    await expect(mc.list(`Recalled in ${WALTZ}`)).toHaveText(texts(FINALISTS));
    await mc.button('Check off').click();
    await mc.tab('Now and next').click();
  });

  await test.step('the finalists are on deck while another event dances', async () => {
    await controller.screen('Corridor').getByLabel('Round').selectOption(final.id);
    await desk.press(`Next: ${JIVE}, Final`);
    await start(`${JIVE}, Final`);
    await expect(myDay).toContainText('On deck');
    await expect(corridor.list('Heat 1')).toHaveText(texts(FINALISTS));
    await expect(mc.list('Finalists', mc.region('Next'))).toHaveCount(8);
    await deck.round(new RegExp(WALTZ)).click();
    await expect(deck.heat(1)).toContainText(String(WALK_ON));
    await expect(deck.heat(1)).toContainText('8 missing');
    for (const phone of phones) await phone.mark('Final', [202, 201, 203]);
    await desk.press('Post final');
  });

  await test.step('the final is pending for the MC until it is posted', async () => {
    await expect(desk.step).toHaveText('Posted: 0 of 3 placings released');
    await desk.press('Next round');
    await start(`${WALTZ}, Final`);
    await mc.tab('Awards').click();
    await expect(mc.button(`${WALTZ} Pending`)).toBeVisible();
    for (const phone of phones) {
      await expect(phone.couple(WALK_ON)).toBeVisible();
      await phone.mark('Final', PLACES);
    }
    await desk.press('Post final');
    await expect(mc.button(`${WALTZ} Ready`)).toBeVisible();
  });

  await test.step('each place is public as the MC says it, and no sooner', async () => {
    await controller.show('Awards', 'Corridor');
    await mc.releaseAll();
    await expect(corridor.list('Placings')).toHaveText([/^1st 202/, /^2nd 201/, /^3rd 203/]);
    await mc.button(`Next: ${WALTZ}`).click();
    for (const [said, place] of [
      '8th',
      '7th',
      '6th',
      '5th',
      '4th',
      '3rd',
      '2nd',
      '1st',
    ].entries()) {
      await expect(dancer.getByRole('main')).not.toContainText('1st');
      await mc.button(`Release ${place} place`).click();
      await expect(corridor.list('Placings').first()).toContainText(`${place} ${PLACES[7 - said]}`);
      await expect(corridor.list('Placings')).toHaveCount(said + 1);
    }
    await expect(hall.list('Placings').first()).toContainText(
      '1st 103 Léo Lead103 & Zoë Follow103',
    );
    await expect(dancer.getByRole('main')).toContainText('1st');
    await expect(desk.step).toHaveText('Released');
  });

  expect(reloads).toBe(0);
  expect(errors.flat()).toEqual([]);
});
