import { liveQuery } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';

export type TapAction = Schemas['TapAction'];
export type TapDancer = Schemas['TapDancer'];
export type DeckDancer = Schemas['DeckDancer'];
export type ListedCouple = Pick<
  Schemas['SheetCouple'],
  'number' | 'leadId' | 'followId' | 'scratched'
>;

export const rosterQuery = liveQuery<Schemas['DeckRoster']>({
  key: ['deckRoster'],
  audiences: ['crew', 'scrutiny'],
  fetch: () => unwrap(api.GET('/api/v1/deck/roster')),
  reduce: (roster, { type }) => (type === 'couples' ? 'refetch' : roster),
});

/** The dancers: the server's word, with what this device has yet to send on top. */
export interface Roster extends Pick<
  Schemas['DeckRoster'],
  'firstNumber' | 'lastNumber' | 'partners'
> {
  dancers: Map<string, DeckDancer>;
  walkOns: Set<string>;
}

export function rosterAfter(snapshot: Schemas['DeckRoster'], actions: TapAction[]): Roster {
  const roster = {
    ...snapshot,
    dancers: new Map(snapshot.dancers.map((dancer) => [dancer.id, dancer])),
    walkOns: new Set(snapshot.walkOns),
  };
  const { dancers, walkOns } = roster;
  /** The entry for which these actions added a dancer, or gave one a number. */
  const changedFor = new Map<string, string>();

  function seat(entryId: string, dancer: TapDancer | null | undefined, number?: number | null) {
    const seated = dancer?.kind === 'new' ? newDancer(dancer) : dancers.get(dancer?.id ?? '');
    if (!seated) return;
    const now = { ...seated, number: seated.number ?? number ?? null };
    if (!dancers.has(now.id) || now.number !== seated.number) changedFor.set(now.id, entryId);
    dancers.set(now.id, now);
  }

  function unseat(entryId: string, id: string) {
    if (changedFor.get(id) !== entryId) return;
    const before = snapshot.dancers.find((dancer) => dancer.id === id);
    if (before) dancers.set(id, before);
    else dancers.delete(id);
  }

  function apply(action: TapAction) {
    if (action.kind === 'walkOn' && action.entryId) {
      walkOns.add(action.entryId);
      seat(action.entryId, action.lead, action.number);
      seat(action.entryId, action.follow);
    } else if (action.kind === 'name') {
      seat(action.entryId, action.dancer, action.number);
    } else if (action.kind === 'unname') {
      unseat(action.entryId, action.personId);
    } else if (action.kind === 'takeBack') {
      changedFor.forEach((_, id) => unseat(action.entryId, id));
    }
  }

  actions.forEach(apply);
  return roster;
}

function newDancer({ id, firstName, lastName, school }: TapDancer & { kind: 'new' }): DeckDancer {
  return { id, name: `${firstName} ${lastName}`.trim(), school: school || null, number: null };
}

/** Who a couple is. A dancer who is TBA, or known by number only, is null. */
export function namesOf(
  { dancers }: Roster,
  { leadId, followId }: Pick<ListedCouple, 'leadId' | 'followId'>,
) {
  const [lead = null, follow = null] = [leadId, followId].map((id) => dancers.get(id ?? ''));
  return { lead, follow };
}

export type Names = ReturnType<typeof namesOf>;

export const lacksName = ({ lead, follow }: Names) => !lead || !follow;

export const wearerOf = ({ dancers }: Roster, number: number) =>
  [...dancers.values()].find((dancer) => dancer.number === number);
