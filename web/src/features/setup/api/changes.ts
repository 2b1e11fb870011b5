import { count, spell } from '@/domain/competition/words';
import type { Notify } from '@/domain/entries/mail/useNotify';
import { api, unwrap } from '@/shared/api/client';
import { Problem } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import type { Outcome } from '@/shared/ui/useOutcome';
import type { Event } from '../types';
import { dancesOf, entryCount, naming } from '../words';
import { entriesNow, reread } from './queries';

const idsOf = (events: Event[]) => events.map(({ id }) => id);
const at = (event: Event) => ({ params: { path: { eventId: event.id } } });

const create = (events: Schemas['NewEvent'][]) =>
  unwrap(api.POST('/api/v1/events/batch', { body: { events } }));

const patch = (event: Event, body: Schemas['EventPatch']) =>
  unwrap(api.PATCH('/api/v1/events/{eventId}', { ...at(event), body }));

const remove = (events: Event[], query?: Notify['query']) =>
  unwrap(
    api.POST('/api/v1/events/delete', { params: { query }, body: { eventIds: idsOf(events) } }),
  );

/** An undo never takes entries with it. */
async function removeUnentered(events: Event[]): Promise<void> {
  const entries = await entriesNow(events);
  if (entries > 0) {
    const words = `That can’t be undone now: ${entryCount(entries)} would be lost.`;
    throw new Problem(409, 'entered_since', words);
  }
  await remove(events);
}

async function outcome(message: string, undo?: () => Promise<unknown>): Promise<Outcome> {
  await reread();
  return { message, undo: undo && (() => undo().finally(reread)) };
}

function added({ created, skipped }: Schemas['EventsCreated']) {
  if (created.length === 0) return outcome('Nothing was added: you have those events already.');
  const there = skipped > 0 ? ` You had ${count(skipped, 'other')} already.` : '';
  return outcome(`Added ${naming(created)}.${there}`, () => removeUnentered(created));
}

export const addEvents = async (events: Schemas['NewEvent'][]) => added(await create(events));

export const addTemplate = async () => added(await unwrap(api.POST('/api/v1/events/template')));

export async function editEvent(event: Event, changes: Schemas['EventPatch']) {
  const saved = await patch(event, changes);
  const before = Object.entries({ ...event, dances: dancesOf(event) });
  const undo = () => patch(saved, Object.fromEntries(before.filter(([name]) => name in changes)));
  // A level that has been chosen can't be made a guess again.
  const reversible = saved.levelGuessed === event.levelGuessed;
  return outcome(`Saved ${saved.name}.`, reversible ? undo : undefined);
}

export async function setLevel(events: Event[], level: string) {
  const setEach = async (levelOf: (event: Event) => string) => {
    for (const event of events) await patch(event, { level: levelOf(event) });
  };
  await setEach(() => level);
  const guessed = events.some(({ levelGuessed }) => levelGuessed);
  const undo = guessed ? undefined : () => setEach((was) => was.level);
  return outcome(`Set ${naming(events)} to ${spell(level)}.`, undo);
}

// Deleting, merging and splitting have no Undo: an event made again would be another event.

export async function deleteEvents(events: Event[], entries: number, notify: Notify) {
  if ((await entriesNow(events)) > entries) {
    throw new Problem(
      409,
      'entered_since',
      'More couples have just entered. Check the count, then try again.',
    );
  }
  await remove(events, notify.query);
  return outcome(`Deleted ${naming(events)}${entries > 0 ? ` and ${entryCount(entries)}` : ''}.`);
}

export async function mergeEvents(events: Event[], name: string | undefined, { query }: Notify) {
  const body = { eventIds: idsOf(events), name };
  const merged = await unwrap(api.POST('/api/v1/events/merge', { params: { query }, body }));
  return outcome(`Merged ${naming(events)} into ${merged.name}.`);
}

export async function splitEvent(event: Event, groups: string[][], { query }: Notify) {
  const parts = await unwrap(
    api.POST('/api/v1/events/{eventId}/split', {
      params: { ...at(event).params, query },
      body: { groups },
    }),
  );
  return outcome(`Split ${event.name} into ${naming(parts)}.`);
}
