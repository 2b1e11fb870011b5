import { count, spell } from '@/domain/competition/words';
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

const remove = (events: Event[]) =>
  unwrap(api.POST('/api/v1/events/delete', { body: { eventIds: idsOf(events) } }));

const merge = (events: Event[], name?: string) =>
  unwrap(api.POST('/api/v1/events/merge', { body: { eventIds: idsOf(events), name } }));

function settingsOf(event: Event) {
  const { name, style, ageCategory, cardMode } = event;
  const level = event.levelGuessed ? undefined : event.level;
  return { name, level, style, ageCategory, cardMode, dances: dancesOf(event) };
}

async function recreate(events: Event[]): Promise<void> {
  const { created } = await create(events.map(settingsOf));
  // A batch leaves out an event that differs from another by its name alone.
  for (const event of events.filter(({ name }) => !created.some((made) => made.name === name))) {
    await unwrap(api.POST('/api/v1/events', { body: settingsOf(event) }));
  }
}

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
  // A level that has been set can't be made a guess again, but it can be put back.
  const level = saved.level === event.level ? undefined : event.level;
  return outcome(`Saved ${saved.name}.`, () => patch(saved, { ...settingsOf(event), level }));
}

export async function setLevel(events: Event[], level: string) {
  const setEach = async (levelOf: (event: Event) => string) => {
    for (const event of events) await patch(event, { level: levelOf(event) });
  };
  await setEach(() => level);
  return outcome(`Set ${naming(events)} to ${spell(level)}.`, () => setEach((was) => was.level));
}

export async function deleteEvents(events: Event[], entries: number) {
  await remove(events);
  return entries > 0
    ? outcome(`Deleted ${naming(events)} and ${entryCount(entries)}.`)
    : outcome(`Deleted ${naming(events)}.`, () => recreate(events));
}

export async function mergeEvents(events: Event[], entries: number, name?: string) {
  const merged = await merge(events, name);
  const undo = () => removeUnentered([merged]).then(() => recreate(events));
  return outcome(`Merged ${naming(events)} into ${merged.name}.`, entries > 0 ? undefined : undo);
}

export async function splitEvent(event: Event, groups: string[][]) {
  const parts = await unwrap(
    api.POST('/api/v1/events/{eventId}/split', { ...at(event), body: { groups } }),
  );
  return outcome(`Split ${event.name} into ${naming(parts)}.`, async () =>
    patch(await merge(parts, event.name), settingsOf(event)),
  );
}
