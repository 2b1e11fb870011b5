import { isDropped } from '../device/fate';
import { isWaiting } from '../device/queue';
import type { DeviceState } from '../device/store';
import type { CardReceipt, JudgeFloor, JudgeRound, KeptCard, Marks, Slot } from '../types';
import { fieldOf, given, standingMarks } from './marks';

export type CardStatus =
  | 'blank'
  | 'saved'
  | 'waiting'
  | 'sent'
  | 'paper'
  | 'held'
  /** A change was set aside, and the card before it counts. */
  | 'earlier'
  /** It was set aside, and no card counts in its place. */
  | 'dismissed'
  /** A trainee's card that came while the round was not on the floor. */
  | 'late'
  | 'dropped'
  | 'refused'
  /** A ranking that was sent before another couple joined the final. */
  | 'outdated';

export interface SlotProgress {
  slot: Slot;
  danceId: string | null;
  /** The round, with only the couples who dance on this card. */
  field: JudgeRound;
  status: CardStatus;
  /** What the grid shows: the draft, or else the latest card. */
  marks: Marks;
  /** The latest card's marks, if there is a card. */
  cardMarks: Marks | null;
  basedOn: number;
  /** The scrutineer has no card to count or to decide on, and none is on its way. */
  missing: boolean;
}

export interface RoundProgress {
  round: JudgeRound;
  /** False once it is posted or off this judge's panel: only unsent taps keep it here. */
  open: boolean;
  /** Not running when the phone last heard. The judge, who can see the floor, may know better. */
  unstarted: boolean;
  trainee: boolean;
  slots: SlotProgress[];
  unsent: boolean;
  /** The scrutineer is waiting for a card from this judge. */
  due: boolean;
}

/** The rounds this judge can mark or amend, in schedule order. `opened` is one they chose. */
export function roundsInHand(
  floor: JudgeFloor,
  device: DeviceState,
  opened: string | null = null,
): RoundProgress[] {
  const drafted = device.drafts.map(({ roundId }) => roundId);
  const queued = device.cards.filter(isWaiting).map(({ card }) => card.roundId);
  const begun = [opened, ...drafted, ...queued];
  const open = floor.rounds.filter(
    ({ id, state }) => state !== 'initialized' || begun.includes(id),
  );
  const closed = device.rounds
    .map(({ round }) => round)
    .filter(({ id }) => drafted.includes(id) && !open.some((round) => round.id === id));
  return [...open, ...closed]
    .sort((a, b) => a.scheduleIndex - b.scheduleIndex)
    .map((round) => {
      const slots = round.slots.map((slot) => slotProgress(round, slot, floor, device));
      const isOpen = open.includes(round);
      const unstarted = isOpen && round.state === 'initialized';
      return {
        round,
        open: isOpen,
        unstarted,
        // A round that an earlier version stored has no such list.
        trainee: (round.trainees ?? []).includes(floor.judge.id),
        slots,
        unsent: slots.some(({ status }) => status === 'saved'),
        due: isOpen && !unstarted && slots.some(({ missing }) => missing),
      };
    });
}

export function needsSending({ status }: SlotProgress): boolean {
  return ['blank', 'saved', 'outdated', 'dismissed', 'late'].includes(status);
}

/** The next card to fill in after this one, going round to any that was passed over. */
export function slotAfter(slots: SlotProgress[], current: SlotProgress): SlotProgress | undefined {
  const index = slots.indexOf(current);
  return [...slots.slice(index + 1), ...slots.slice(0, index)].find(needsSending);
}

function slotProgress(
  round: JudgeRound,
  slot: Slot,
  floor: JudgeFloor,
  device: DeviceState,
): SlotProgress {
  const danceId = slot.danceId;
  const here = (item: { roundId: string; danceId?: string | null }) =>
    item.roundId === round.id && (item.danceId ?? null) === danceId;
  const own = device.cards.filter(({ card }) => here(card));
  const known = floor.cards.filter(here);
  const receipts = [
    ...known,
    ...own.flatMap(({ receipt }) =>
      receipt && !known.some(({ id }) => id === receipt.id) ? receipt : [],
    ),
  ];
  const latest = latestCard(own, receipts);
  const draft = device.drafts.find(here);
  const field = fieldOf(round, slot);
  const outdated =
    latest &&
    !latest.lost &&
    round.isFinal &&
    given(standingMarks(latest.marks, field)).length < field.couples.length;
  const dropped = isDropped(round, floor.judge.id, danceId);
  const status = draft ? 'saved' : outdated ? 'outdated' : (latest?.status ?? 'blank');
  return {
    slot,
    danceId,
    field,
    status: dropped ? 'dropped' : status,
    marks: draft?.marks ?? latest?.marks ?? [],
    cardMarks: latest?.marks ?? null,
    basedOn: Math.max(0, ...receipts.map(({ version }) => version ?? 0)),
    missing: !dropped && (!latest || latest.lost === true || outdated === true),
  };
}

interface Latest {
  status: CardStatus;
  marks: Marks;
  /** It will never count, and no other card does. */
  lost?: boolean;
}

/** What the judge is told of a dance: how their last card from this phone stands, or else what counts. */
function latestCard(own: KeptCard[], all: CardReceipt[]): Latest | undefined {
  const isOwn = ({ id }: CardReceipt) => own.some(({ card }) => card.id === id);
  const counted = all.filter(({ standing }) => standing === 'counted').at(-1);
  const newest = own.at(-1);
  if (newest && !all.some(({ id }) => id === newest.card.id)) {
    const { marks } = newest.card;
    if (newest.refusal === undefined) return { status: 'waiting', marks };
    // The judge first reads why it was refused.
    return { status: 'refused', marks, lost: !counted && newest.seen };
  }

  // Another phone's card matters only if it counts, or may yet. One from a revoked link may be anyone's.
  const receipts = all.filter(
    (card) => card === counted || isOwn(card) || !(counted || card.heldBecause === 'revokedLink'),
  );
  // An accepted card is only the record of a decision: a counted copy stands for it.
  const current = receipts.filter(({ standing }) => !['superseded', 'accepted'].includes(standing));
  const last = current.at(-1) ?? receipts.at(-1);
  if (!last) return undefined;
  const { standing, version, source, marks } = last;
  if (standing === 'held') return { status: 'held', marks };
  if (standing === 'dismissed') {
    if (counted) return { status: 'earlier', marks: counted.marks };
    const held = current.find((card) => card.standing === 'held');
    return held
      ? { status: 'held', marks: held.marks }
      : { status: 'dismissed', marks, lost: true };
  }
  if (standing === 'superseded' && version === null) return { status: 'late', marks, lost: true };
  return { status: source === 'paper' ? 'paper' : 'sent', marks };
}
