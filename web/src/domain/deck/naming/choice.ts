import { uuid } from '@/shared/api/uuid';
import { type Roster, type TapDancer, wearerOf } from '../roster';

/** A dancer, or what has been typed so far to find one. Nothing typed leaves the place TBA. */
export type Choice = TapDancer | { kind: 'search'; text: string };

export const NOBODY: Choice = { kind: 'search', text: '' };

export const dancerOf = (choice: Choice) => (choice.kind === 'search' ? undefined : choice);

/** Whether it can be sent. A name that is only half chosen would be lost without a word. */
export function isSettled(choice: Choice): boolean {
  if (choice.kind === 'new') return `${choice.firstName}${choice.lastName}`.trim() !== '';
  return choice.kind === 'known' || choice.text.trim() === '';
}

/** The first word is taken for the first name. Both fields are shown, to be put right. */
export function newDancer(typed: string): TapDancer {
  const [firstName = '', ...rest] = typed.trim().split(/\s+/);
  return { kind: 'new', id: uuid(), firstName, lastName: rest.join(' '), school: '' };
}

/** Why a lead who has no number cannot be given this one, if they cannot. */
export function faultIn(number: number, roster: Roster): string | undefined {
  const { firstNumber, lastNumber } = roster;
  const wearer = wearerOf(roster, number);
  if (wearer) return `${number} is worn by ${wearer.name}.`;
  return number < firstNumber || number > lastNumber
    ? `${number} is not one of this competition’s numbers, which run from ${firstNumber} to ${lastNumber}.`
    : undefined;
}
