// `node tests/releases/record.js BINARY` saves what a release stores and answers. See README.md.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { json, buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { chromium, expect } from '@playwright/test';
import PostalMime from 'postal-mime';
import { playDay, SLUG } from './day.js';

const binary = process.argv[2];
const data = fs.mkdtempSync(path.join(os.tmpdir(), 'release-'));
const env = {
  PATH: process.env.PATH,
  FLOORCRAFT_PASSWORD_POLICY: 'length=12',
  FLOORCRAFT_DATA_DIR: data,
  // The API tests' key, so that the saved links open there.
  FLOORCRAFT_SECRET_KEY: 'a key for tests, of over thirty-two characters',
};
const command = (args, input = '') => execFileSync(binary, args, { env, input }).toString().trim();
const folder = path.join(import.meta.dirname, command(['--version']).split(' ')[1]);
const save = (name, contents) => fs.writeFileSync(path.join(folder, name), contents);

/** One line for each key, so that a search shows whose line it found. */
const lines = (object) =>
  `{\n${Object.entries(object)
    .map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`)
    .join(',\n')}\n}\n`;

function client(port, headers = {}) {
  const host = `${SLUG}.localhost:${port}`;
  const send = (method) => async (route, body) => {
    const type = typeof body === 'string' ? 'text/csv' : 'application/json';
    const request = http.request(`http://127.0.0.1:${port}/api/v1/${route}`, {
      method,
      headers: { host, origin: `http://${host}`, 'content-type': type, ...headers },
    });
    request.end(typeof body === 'string' ? body : JSON.stringify(body));
    const [response] = await once(request, 'response');
    if (response.statusCode >= 300) throw new Error(`${route}: ${await buffer(response)}`);
    const cookies = response.headers['set-cookie']?.map((cookie) => cookie.split(';')[0]);
    if (cookies) headers.cookie = cookies.join('; ');
    return /json/.test(response.headers['content-type']) ? json(response) : buffer(response);
  };
  const [get, post, put, patch] = ['GET', 'POST', 'PUT', 'PATCH'].map(send);
  return { get, post, put, patch, anotherBrowser: () => client(port) };
}

async function mailedToken() {
  const outbox = path.join(data, 'outbox');
  let token;
  await expect(async () => {
    for (const file of fs.readdirSync(outbox)) {
      const { text } = await PostalMime.parse(fs.readFileSync(path.join(outbox, file)));
      token ??= /\/confirm#(\S+)/.exec(text)?.[1];
    }
    expect(token).toBeDefined();
  }).toPass({ timeout: 60_000 });
  return token;
}

/** The judge loses the network, sends the first dance's card, and begins the second's. */
async function phoneStorage(link) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage({
      viewport: { width: 390, height: 844 },
      serviceWorkers: 'block',
    });
    const couples = page.getByRole('group').getByRole('button');
    const tap = async (numbers) => {
      for (const number of numbers) await couples.filter({ hasText: String(number) }).click();
    };
    await page.goto(link);
    await couples.first().waitFor();
    await page.route('**/api/**', (route) => route.abort());
    await tap([101, 103, 104, 105, 107, 109]);
    await page.getByRole('button', { name: /^Send / }).click();
    await page.getByText('0 of 6').waitFor();
    await tap([102, 106]);
    return await page.evaluate('({ ...localStorage })');
  } finally {
    await browser.close();
  }
}

/** By who asks, and for what. */
async function answers(clients) {
  const { rounds } = await clients.admin.get('schedule');
  const keys = async (who, route) =>
    (await clients[who].get(route)).events.map(({ key }) => `${route}/${key}`);
  const asked = {
    visitor: ['results', ...(await keys('visitor', 'results')), 'standings', 'couples'],
    admin: [
      ...['desk/results', ...(await keys('admin', 'desk/results'))],
      ...rounds.map(({ id }) => `rounds/${id}/sheet`),
      ...['invoices', 'people', 'entries', 'captains', 'registrations', 'staff'],
    ],
    dancer: ['record'],
  };
  const answered = {};
  for (const [who, routes] of Object.entries(asked)) {
    for (const route of routes) answered[`${who} ${route}`] = await clients[who].get(route);
  }
  return answered;
}

/** The OpenAPI document without its prose. */
function routes() {
  const isProse = (key, value) =>
    ['description', 'summary', 'operationId'].includes(key) && typeof value === 'string';
  return JSON.parse(command(['openapi']), (key, value) =>
    isProse(key, value) ? undefined : value,
  );
}

/** Each command's help, by its words. */
function help(words = []) {
  const text = command([...words, '-h']);
  const names = /^Commands:\n((?: {2}.*\n)+)/m.exec(text)?.[1].match(/(?<=^ {2})\S+/gm) ?? [];
  const below = names.filter((name) => name !== 'help').map((name) => help([...words, name]));
  return Object.assign({ [words.join(' ')]: text }, ...below);
}

fs.mkdirSync(folder);
save('openapi.json.gz', gzipSync(JSON.stringify(routes())));
save('help.json.gz', gzipSync(JSON.stringify(help())));

const server = spawn(binary, ['serve', '--listen', '127.0.0.1:0'], {
  env,
  stdio: ['ignore', 'pipe', 'ignore'],
});
try {
  let banner = '';
  server.stdout.on('data', (text) => (banner += text));
  await expect.poll(() => banner, { timeout: 60_000 }).toMatch(/Listening on .*\n/);
  const port = /Listening on .*:(\d+)/.exec(banner)[1];
  const today = new Date().toLocaleDateString('en-CA', { timeZone: 'America/New_York' });
  command(['competition', 'create', SLUG, '--name', 'Larkspur Open', '--start', today]);
  const token = command(['token', SLUG]);
  const [visitor, admin] = [client(port), client(port, { authorization: `Bearer ${token}` })];

  const { dancer, judge } = await playDay({ admin, visitor, command, mailedToken });
  const { pathname, hash } = new URL(judge.link, 'http://localhost');
  save(
    'phone.json',
    lines(await phoneStorage(`http://${SLUG}.localhost:${port}${pathname}${hash}`)),
  );
  save(
    'answers.json',
    lines(await answers({ visitor, admin, dancer })).replaceAll(`localhost:${port}`, 'localhost'),
  );
  save('recorded.json', lines({ at: new Date(), token }));
  save('archive.zip', await admin.get('archive'));
  const pgDump = path.join(execFileSync('infra/postgres-bin.sh').toString().trim(), 'pg_dump');
  const from = [
    '--host',
    path.join(data, 'postgres'),
    '--username',
    'floorcraft_owner',
    'postgres',
  ];
  const dump = execFileSync(pgDump, [
    '--no-owner',
    '--no-privileges',
    '--no-comments',
    '--inserts',
    ...from,
  ]);
  // Lines that begin with a backslash are for psql, which the tests do without.
  save('database.sql.gz', gzipSync(dump.toString().replace(/^\\.*\n/gm, '')));
} finally {
  server.kill();
  await once(server, 'exit');
  fs.rmSync(data, { recursive: true });
}
