import { count, ordinal, spell } from '@/domain/competition/words';
import type { Tone } from '@/shared/ui/Badge';
import type { CardReceipt, JudgeRound, Marks, Slot } from '../types';
import { outOf } from './marks';
import type { CardStatus } from './progress';

interface Wording {
  short: string;
  long: string;
  tone: Tone;
}

export const STATUS: Record<CardStatus, Wording> = {
  blank: { short: 'To mark', long: 'Nothing marked yet', tone: 'neutral' },
  saved: { short: 'Not sent', long: 'Saved on this phone, not sent', tone: 'accent' },
  waiting: { short: 'Waiting', long: 'Waiting to send', tone: 'warn' },
  sent: { short: 'Sent', long: 'Sent', tone: 'good' },
  paper: { short: 'On paper', long: 'Entered from your paper card', tone: 'good' },
  held: { short: 'Held', long: 'Held for the scrutineer', tone: 'warn' },
  earlier: { short: 'Sent', long: 'Change set aside. Your earlier card counts', tone: 'good' },
  dropped: { short: 'Not needed', long: 'The chairman dropped this card', tone: 'good' },
  late: { short: 'Not taken', long: 'Your card was not taken', tone: 'warn' },
  dismissed: { short: 'Send again', long: 'The scrutineer set your card aside', tone: 'warn' },
  refused: { short: 'Refused', long: 'Refused. Tell the scrutineer', tone: 'bad' },
  outdated: { short: 'Rank again', long: 'A couple joined: place them and resend', tone: 'warn' },
};

export const HELD_BECAUSE: Record<NonNullable<CardReceipt['heldBecause']>, string> = {
  roundNotRunning: 'The round was not running when it arrived.',
  afterPosting: 'It arrived after the result was posted.',
  fieldChanged: 'The couples changed while you were marking.',
  notOnPanel: 'You are not on this round’s panel.',
  againstPaper: 'A paper card was already entered for you.',
  otherDevice: 'A card was already sent from another device.',
  replacedDevice: 'Another phone had taken over when it arrived.',
  revokedLink: 'Your link had been revoked when it arrived.',
};

export const LATE =
  'A trainee’s card is taken only while the round is on the floor. Show it to the chairman.';

export function cardTitle(round: JudgeRound, slot: Slot): string {
  return `${round.eventName}, ${round.name}, ${spell(slot.name)}`;
}

export function task({ isFinal, recallSize, slots, couples: all }: JudgeRound): string {
  const outs = slots.map(outOf);
  const couples = all.filter(({ entryId }) => !outs.every((out) => out.has(entryId)));
  if (isFinal) return `Rank ${count(couples.length, 'couple')}`;
  return `Recall ${recallSize} from ${couples.length}`;
}

/** Back numbers in the marks' order; `null` for an open place. */
export function numbersOf(marks: Marks, { couples }: JudgeRound): (number | null)[] {
  const numbers = new Map(couples.map(({ entryId, number }) => [entryId, number]));
  return marks.map((mark) => (mark === null ? null : (numbers.get(mark) ?? null)));
}

/** A card in words, for showing or reading to the scrutineer. */
export function readOut(numbers: (number | null)[], isFinal: boolean): string {
  const marks = isFinal
    ? numbers.flatMap((number, index) =>
        number === null ? [] : `${ordinal(index + 1)}\u00a0${number}`,
      )
    : numbers.filter((number) => number !== null).sort((a, b) => a - b);
  return marks.join(', ') || 'Blank card';
}
