import { test } from './support/drivenPhone';
import { expect } from './support/fixtures';
import { judgedRound } from './support/judgedRound';
import { mailedLink, openRegistration } from './support/register';

const WALTZ = 'Bronze Standard Waltz';

for (const engine of ['WebKit', 'Firefox'] as const) {
  test.describe(`in ${engine}`, () => {
    test.use({ engine });

    test('a judge marks a recall and a final, and the cards arrive', async ({
      competition,
      phone,
    }) => {
      const [judge] = await competition.addJudges(1);
      const semi = await judgedRound(competition, judge);
      const final = await judgedRound(competition, judge, { name: 'Gold Standard', couples: 6 });
      await phone.open(judge.link!);
      await phone.expectText(/Next for you/i);
      await phone.look('waiting');

      for (const [name, round, numbers] of [
        ['recall', semi, [101, 103, 105, 107, 109, 111]],
        ['final', final, [103, 101, 106, 102, 105, 104]],
      ] as const) {
        await round.start();
        await phone.expectText('0 of 6');
        for (const number of numbers) await phone.tap(RegExp(`^${number}\\b`), '[aria-pressed]');
        await phone.expectText('6 of 6');
        await phone.reload();
        await phone.expectText('6 of 6');
        await phone.look(name);
        await phone.tap(/^Send /);
        await phone.expectText('Your cards are in');
        expect(await round.counted()).toEqual([{ version: 1, numbers }]);
        await round.act('POST', '/post', { version: (await round.sheet()).version });
      }
      expect(new URL(await phone.address()).hash).toBe(new URL(judge.link!).hash);
    });

    test('a dancer follows their day live, and reads the result', async ({
      competition,
      phone,
    }) => {
      await competition.api('PATCH', '/competition', { resultsPageShown: true });
      const judges = await competition.addJudges(3);
      const [semi, final] = (await competition.addEvent(WALTZ, 12)).rounds;
      await phone.open('/live');
      await phone.type(/Your number or name/, '102');
      await phone.tap(/Lead102/);
      await phone.expectText('Semi-Final · Up next');

      await competition.dance(semi.id, judges);
      await phone.expectText(/Final · .* Recalled/);
      await phone.look('live');
      await competition.dance(final.id, judges);
      await competition.release(final.id);
      await phone.tap(/2nd/, 'main a');
      await phone.expectText('2nd Léo Lead102 & Zoë Follow102');
      await phone.tap(/marks/i, 'main a');
      await phone.expectText('Placed under rule 5');
      await phone.look('result');
    });

    test('a dancer registers, and confirms from the mail', async ({
      competition,
      phone,
      server,
    }) => {
      await openRegistration(competition);
      await competition.api('PUT', '/terms/waiver', { text: 'I dance at my own risk.' });
      const email = `ida@${competition.slug}.test`;
      await phone.open('/register');
      await phone.type(/First name/, 'Ida');
      await phone.type(/Last name/, 'Brandt');
      await phone.type(/Email/, email);
      await phone.look('about');
      await phone.tap(/^Follow$/, 'label');
      await phone.tap(/None yet/);
      await phone.tap(/^Bronze/, '[aria-expanded=false]');
      await phone.tap(/^Bronze Standard Tango/, 'label');
      await phone.tap(/^Bronze Latin Jive/, 'label');
      await phone.expectText('$50.00 for 2 events');
      await phone.look('events');
      await phone.tap(/accept the waiver/, 'label');
      await phone.tap(/^Register$/, 'main button');
      await phone.expectText('Check your mail');

      await phone.open((await mailedLink(server.outbox, email)).link);
      await phone.tap(/^Confirm$/);
      await phone.expectText(/Total ?\$50\.00/);
      await phone.look('entered');
      const { couples } = await competition.api('GET', '/couples');
      expect(couples).toMatchObject([{ follow: { name: 'Ida Brandt' } }]);
      expect(couples[0].eventIds).toHaveLength(2);
    });
  });
}
