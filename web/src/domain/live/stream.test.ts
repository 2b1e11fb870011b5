import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LiveStream } from './stream';

let connections;
let listener;

class FakeEventSource extends EventTarget {
  closed = false;
  constructor(public url) {
    super();
    connections.push(this);
  }
  close() {
    this.closed = true;
  }
  say(name, data = {}, lastEventId = '') {
    this.dispatchEvent(new MessageEvent(name, { data: JSON.stringify(data), lastEventId }));
  }
}

function open(renew?) {
  const stream = new LiveStream(
    { audience: 'public', url: '/live?audience=public', renew },
    listener,
  );
  stream.open();
  return stream;
}

async function failAndTimeTheRetry() {
  const before = Date.now();
  connections.at(-1).say('error');
  await vi.advanceTimersToNextTimerAsync();
  return Date.now() - before;
}

beforeEach(() => {
  connections = [];
  listener = { hello: vi.fn(), update: vi.fn(), status: vi.fn() };
  vi.useFakeTimers();
  vi.stubGlobal('EventSource', FakeEventSource);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('resumes after the last event seen', async () => {
  open();
  connections[0].say('hello', {}, 'e-4');
  connections[0].say('change', { revision: 9, changes: [] }, 'e-9');
  await failAndTimeTheRetry();
  expect(listener.update).toHaveBeenCalledWith({ revision: 9, changes: [] });
  expect(connections.map(({ url, closed }) => [url, closed])).toEqual([
    ['/live?audience=public', true],
    ['/live?audience=public&since=e-9', false],
  ]);
});

test('backs off with jitter up to a ceiling, and starts over after a hello', async () => {
  const random = vi.spyOn(Math, 'random').mockReturnValue(1);
  open();
  const waits = [];
  for (let n = 0; n < 6; n++) waits.push(await failAndTimeTheRetry());
  expect(waits).toEqual([1000, 2000, 4000, 8000, 15000, 15000]);
  connections.at(-1).say('hello');
  random.mockReturnValue(0);
  expect(await failAndTimeTheRetry()).toBe(250);
});

test('says offline only when reconnecting fails too', async () => {
  open();
  connections[0].say('hello');
  await failAndTimeTheRetry();
  await failAndTimeTheRetry();
  connections.at(-1).say('hello');
  expect(listener.status.mock.calls.flat()).toEqual(['live', 'connecting', 'offline', 'live']);
});

test('pings keep a connection, and silence replaces it', async () => {
  open();
  connections[0].say('hello');
  for (let n = 0; n < 5; n++) {
    await vi.advanceTimersByTimeAsync(15_000);
    connections[0].say('ping');
  }
  expect(connections).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(36_000);
  expect(connections.map(({ closed }) => closed)).toEqual([true, false]);
});

test('renews before reconnecting, and goes on if that fails', async () => {
  const renew = vi.fn().mockRejectedValue(new Error('offline'));
  open(renew);
  expect(renew).not.toHaveBeenCalled();
  await failAndTimeTheRetry();
  expect(renew).toHaveBeenCalledOnce();
  expect(connections).toHaveLength(2);
});

test('a stream closed while renewing stays closed', async () => {
  let finish;
  const stream = open(() => new Promise((resolve) => (finish = resolve)));
  await failAndTimeTheRetry();
  stream.close();
  finish();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(connections).toHaveLength(1);
});
