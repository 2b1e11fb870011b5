import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import type { Schemas } from '../../../web/src/shared/api/types';
import { Competition } from './competition';
import { unique } from './operator';
import type { Server } from './server';
import { inDays } from './site';

/** A competition that has been danced, with one event of a semi-final and a final. */
export async function danced(server: Server, fullName: string, daysAgo: number, eventName: string) {
  const competition = await Competition.create(server);
  const day = inDays(-daysAgo);
  await competition.api('PATCH', '/competition', {
    fullName,
    startDate: day,
    endDate: day,
    resultsPageShown: true,
  });
  const judges = await competition.addJudges(1);
  const { event, rounds } = await competition.addEvent(eventName, 9, { rounds: 2 });
  const final = rounds[1]!;
  for (const round of rounds) await competition.dance(round.id, judges);
  await competition.release(final.id);
  const { couples }: Schemas['Couples'] = await competition.api('GET', '/couples');

  /** Couple 101 won, 102 was second, and so on. Gives the person's id. */
  async function cast(number: number, role: 'lead' | 'follow', name: string, email?: string) {
    const { id } = couples.find((couple) => couple.number === number)![role]!;
    const [firstName, lastName] = name.split(' ');
    const reason = 'Entered under another name';
    await competition.api('PATCH', `/people/${id}`, { firstName, lastName, email, reason });
    return id;
  }

  async function correctFinal(order: number[]) {
    const sheet: Schemas['RoundSheet'] = await competition.api('GET', `/rounds/${final.id}/sheet`);
    const marks = order.map((n) => sheet.couples.find(({ number }) => number === n)!.entryId);
    await competition.api('POST', `/rounds/${final.id}/correction`, {
      version: sheet.version,
      reason: 'Typed wrongly',
      amendments: sheet.slots.map(({ danceId }) => ({
        kind: 'card',
        id: randomUUID(),
        judgeId: judges[0]!.id,
        danceId,
        marks,
      })),
    });
  }

  return { competition, fullName, event, cast, correctFinal };
}

/** A dancer with a new account, on the platform's host. */
export class RecordPage {
  private constructor(
    readonly page: Page,
    readonly email: string,
    private readonly origin: string,
  ) {}

  static async signUp(page: Page, server: Server, name: string) {
    const record = new RecordPage(page, `${unique()}@example.org`, server.origin);
    await page.goto(`${server.origin}/healthz`);
    await record.post('/account-links', { email: record.email, mode: 'signUp' });
    const token = /\/auth\/action#(\S+)/.exec((await server.outbox.next(record.email)).text)?.[1];
    await record.post('/account-link/use', { token, name, password: `Aa1!${randomUUID()}` });
    return record;
  }

  async post(path: string, body: object) {
    const [ok, answer] = await this.page.evaluate(
      async ([url, json]) => {
        const headers = { 'Content-Type': 'application/json' };
        const response = await fetch(url, { method: 'POST', headers, body: json });
        return [response.ok, await response.text()];
      },
      [`/api/v1${path}`, JSON.stringify(body)] as const,
    );
    expect(ok, `POST ${path}: ${answer}`).toBe(true);
  }

  async open(tab = 'placings') {
    await this.page.goto(`${this.origin}/record?tab=${tab}`);
    await expect(this.page.getByRole('navigation', { name: 'Record' })).toBeVisible();
  }

  tab(name: string) {
    return this.page
      .getByRole('navigation', { name: 'Record' })
      .getByRole('link', { name })
      .click();
  }

  section(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  press(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get placings() {
    return this.section('Placings').getByRole('listitem');
  }

  /** One dance's line of points, such as Waltz under "Bronze Standard". */
  points(level: string, dance: string) {
    return this.page
      .getByRole('article', { name: level })
      .getByRole('group')
      .filter({ has: this.page.locator('summary', { hasText: dance }) });
  }

  async accept(competition: string) {
    const offer = this.page.getByRole('button', {
      name: new RegExp(`^This is me.*${competition}`),
    });
    await offer.click();
    await expect(offer).toHaveCount(0);
  }

  /** Gives the link to share. */
  async makePublic() {
    await this.open('profile');
    await this.page.getByRole('radio', { name: 'Public' }).click();
    return this.page.getByLabel('Link to your record').inputValue();
  }
}
