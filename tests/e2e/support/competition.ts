import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import type { Schemas } from '../../../web/src/shared/api/types';
import type { Server } from './server';

/** Orders a round's numbers for one card, best first. A recall card takes as many as it should. */
type Choose = (numbers: number[], judgeIndex: number, slotIndex: number) => number[];

const lowestFirst: Choose = (numbers) => numbers;

/** A fresh competition, set up through the same commands and API that an organiser uses. */
export class Competition {
  readonly origin: string;

  private constructor(
    private readonly server: Server,
    private readonly token: string,
    readonly slug: string,
    readonly name: string,
  ) {
    this.origin = `http://${slug}.localhost:${server.port}`;
  }

  /** It is open, and has no dates. */
  static async create(server: Server) {
    const competition = await Competition.unopened(server);
    for (const registrationStatus of ['OPEN', null]) {
      await competition.api('PATCH', '/competition', { registrationStatus });
    }
    return competition;
  }

  /** As an operator hands it over. */
  static async unopened(server: Server) {
    const slug = `c${randomUUID().slice(0, 8)}`;
    const name = 'Larkspur Winter Classic';
    await server.command(['competition', 'create', slug, '--name', name]);
    return new Competition(server, await server.command(['token', slug]), slug, name);
  }

  /** Calls the API as an admin. A string body is sent as CSV. */
  async api(method: string, path: string, body?: unknown) {
    const csv = typeof body === 'string';
    // Node does not resolve *.localhost, and its fetch cannot set Host.
    const request = http.request(`http://127.0.0.1:${this.server.port}/api/v1${path}`, {
      method,
      agent: false,
      headers: {
        Host: new URL(this.origin).host,
        Authorization: `Bearer ${this.token}`,
        ...(body !== undefined && { 'Content-Type': csv ? 'text/csv' : 'application/json' }),
      },
    });
    const [response] = await once(request.end(csv ? body : JSON.stringify(body)), 'response');
    const answer = await text(response);
    if (response.statusCode >= 300) {
      throw new Error(`${method} ${path}: ${response.statusCode} ${answer}`);
    }
    return answer ? JSON.parse(answer) : undefined;
  }

  async addStaff(role: Schemas['Role']) {
    const email = `${role.toLowerCase()}-${randomUUID().slice(0, 8)}@example.org`;
    const password = randomUUID();
    await this.server.command(
      ['staff', 'add', this.slug, email, '--role', role, '--name', 'Robin Vale'],
      `${password}\n`,
    );
    return { email, password };
  }

  /** Gives the page's browser a new account's cookies, without moving the page. */
  async signIn(page: Page, role: Schemas['Role']) {
    const credentials = await this.addStaff(role);
    const tab = await page.context().newPage();
    await tab.goto(`${this.origin}/healthz`);
    const status = await tab.evaluate(async (body) => {
      const headers = { 'Content-Type': 'application/json' };
      return (await fetch('/api/v1/session', { method: 'POST', headers, body })).status;
    }, JSON.stringify(credentials));
    await tab.close();
    if (status !== 200) throw new Error(`Signing in answered ${status}`);
  }

  /** Couple 101 is "Léo Lead101 & Zoë Follow101". The rounds come in the order danced. */
  async addEvent(name: string, couples: number, options: { first?: number; rounds?: number } = {}) {
    const numbers = Array.from({ length: couples }, (_, index) => (options.first ?? 101) + index);
    const sheet = [
      'Event,Number,Lead First,Lead Last,Lead School,Follow First,Follow Last,Follow School',
      ...numbers.map((n) => `"${name}",${n},Léo,Lead${n},Northfield,Zoë,Follow${n},Northfield`),
    ];
    await this.api('POST', '/entries/import', sheet.join('\n'));
    const { events }: Schemas['Schedule'] = await this.api('GET', '/schedule');
    const event = events.find((candidate) => candidate.name === name);
    if (!event) throw new Error(`The import made no event called ${name}`);
    await this.api('PUT', `/events/${event.id}/rounds`, { count: options.rounds });
    const { rounds }: Schemas['Schedule'] = await this.api('GET', '/schedule');
    return { event, numbers, rounds: rounds.filter((round) => round.eventId === event.id) };
  }

  async addJudges(count: number) {
    const judges: Schemas['Official'][] = [];
    for (let n = 1; n <= count; n++) {
      judges.push(await this.api('POST', '/officials', { name: `Judge ${n}`, role: 'Judge' }));
    }
    return judges;
  }

  seat(roundId: string, judges: { id: string }[]) {
    return this.api('PUT', `/rounds/${roundId}/panel`, { judgeIds: judges.map(({ id }) => id) });
  }

  /** Types in a paper card for every judge and dance of a running round. */
  async mark(roundId: string, choose = lowestFirst) {
    let sheet: Schemas['RoundSheet'] = await this.api('GET', `/rounds/${roundId}/sheet`);
    const dancing = sheet.couples.filter((couple) => !couple.scratched);
    const entryIds = new Map(dancing.map((couple) => [Number(couple.number), couple.entryId]));
    const numbers = [...entryIds.keys()].sort((a, b) => a - b);
    for (const [judgeIndex, judge] of sheet.panel.entries()) {
      for (const [slotIndex, slot] of sheet.slots.entries()) {
        const chosen = choose([...numbers], judgeIndex, slotIndex);
        sheet = await this.api('POST', `/rounds/${roundId}/cards`, {
          id: randomUUID(),
          judgeId: judge.id,
          danceId: slot.danceId,
          fieldVersion: sheet.fieldVersion,
          basedOn: 0,
          marks: chosen.slice(0, sheet.recallSize ?? undefined).map((n) => entryIds.get(n)),
        });
      }
    }
    return sheet;
  }

  /** Seats the panel, then starts, marks and posts the round. */
  async dance(roundId: string, judges: { id: string }[], choose = lowestFirst) {
    await this.seat(roundId, judges);
    await this.api('POST', `/rounds/${roundId}/start`);
    const { version } = await this.mark(roundId, choose);
    return this.api('POST', `/rounds/${roundId}/post`, { version });
  }

  release(roundId: string, upTo?: number) {
    return this.api('POST', `/rounds/${roundId}/release`, { upTo });
  }
}
