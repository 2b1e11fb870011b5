import type { Schemas } from '@/shared/api/types';
import { type Match, UNANSWERED } from './matches';

export interface DetailsDraft {
  firstName: string;
  lastName: string;
  email: string;
  school: string;
  category: string;
  pronunciation: string;
  levels: Schemas['Levels'];
}

export type PartnerDraft =
  | { kind: 'sought'; query: string }
  | { kind: 'tba' }
  | { kind: 'known'; dancer: Schemas['Dancer'] }
  /** `isNamesake` says that they are not the dancer of that name who is on the list. */
  | { kind: 'new'; dancer: DetailsDraft; isNamesake?: boolean };

export interface PartnershipDraft {
  role: Schemas['DanceRole'] | null;
  partner: PartnerDraft;
  eventIds: string[];
}

export interface Draft {
  dancer: DetailsDraft;
  partnerships: PartnershipDraft[];
  /** The answer to whether the dancer is on the list already. */
  sameAs?: string;
  /** The words that were accepted, so that a changed waiver is asked about again. */
  acceptedWaiver: string;
  /** The link to confirm this form has been sent. */
  mailed: boolean;
  /** Whose account has filled in the gaps, so that a field cleared afterwards stays clear. */
  prefilledFor?: string;
}

export const NO_DETAILS: DetailsDraft = {
  firstName: '',
  lastName: '',
  email: '',
  school: '',
  category: '',
  pronunciation: '',
  levels: {},
};

export const NO_PARTNER: PartnerDraft = { kind: 'sought', query: '' };
export const NO_PARTNERSHIP: PartnershipDraft = { role: null, partner: NO_PARTNER, eventIds: [] };

/** A dancer with only one partnership most likely wants to add events with the same partner. */
function usualPartnership([first, ...others]: Schemas['OwnEntry'][]): PartnershipDraft {
  if (!first) return NO_PARTNERSHIP;
  const { role, partner } = first;
  if (others.some((entry) => entry.role !== role || entry.partner?.id !== partner?.id)) {
    return NO_PARTNERSHIP;
  }
  return { role, partner: partner ? { kind: 'known', dancer: partner } : NO_PARTNER, eventIds: [] };
}

export function blankDraft(
  known: Partial<DetailsDraft>,
  entries: Schemas['OwnEntry'][] = [],
): Draft {
  return {
    dancer: { ...NO_DETAILS, ...known },
    partnerships: [usualPartnership(entries)],
    acceptedWaiver: '',
    mailed: false,
  };
}

/** Fills the gaps of a form begun before signing in. One begun for someone else gets only the address. */
export function prefilled(draft: Draft, known: Partial<DetailsDraft> | undefined): Draft {
  if (!known?.email || draft.mailed || draft.prefilledFor === known.email) return draft;
  const typed = draft.dancer;
  const own = (['firstName', 'lastName'] as const).every((name) =>
    (known[name] ?? '').toLowerCase().startsWith(typed[name].trim().toLowerCase()),
  );
  const offered = { ...NO_DETAILS, ...(own && known), email: known.email };
  const dancer = { ...typed, levels: { ...offered.levels, ...typed.levels } };
  for (const field of ['firstName', 'lastName', 'email', 'school', 'pronunciation'] as const) {
    dancer[field] ||= offered[field];
  }
  return { ...draft, dancer, prefilledFor: known.email };
}

/** A first guess, for the dancer to correct: 'Ana de la Cruz' and 'de la Cruz, Ana' read alike. */
export function splitName(typed: string): Pick<DetailsDraft, 'firstName' | 'lastName'> {
  const [before = '', after] = typed.split(',').map((part) => part.trim());
  if (after) return { firstName: after, lastName: before };
  const [firstName = '', ...rest] = before.split(/\s+/);
  return { firstName, lastName: rest.join(' ') };
}

/** A profile has no names until it is first saved. One word may be no more than a handle. */
export function guessNames(accountName = '') {
  const guess = splitName(accountName);
  return guess.lastName ? guess : undefined;
}

export function toDetails(draft: DetailsDraft): Schemas['Details'] {
  const given = (text: string) => text.trim() || undefined;
  return {
    firstName: draft.firstName.trim(),
    lastName: draft.lastName.trim(),
    email: given(draft.email),
    school: given(draft.school),
    category: given(draft.category),
    pronunciation: given(draft.pronunciation),
    levels: draft.levels,
  };
}

/** Someone still being sought is priced as TBA; `partnerGaps` stops that from being sent. */
export function toPartner(partner: PartnerDraft): Schemas['Partner'] {
  switch (partner.kind) {
    case 'known':
      return { kind: 'known', personId: partner.dancer.id };
    case 'new':
      return { kind: 'new', dancer: toDetails(partner.dancer) };
    default:
      return { kind: 'tba' };
  }
}

export function toPartnerships(drafts: PartnershipDraft[]): Schemas['FormPartnership'][] {
  return drafts.map(({ role, partner, eventIds }) => ({
    role: role ?? 'lead',
    partner: toPartner(partner),
    eventIds,
  }));
}

/** Messages by field, for a form's `check`. */
type Gaps = Record<string, string>;

export function partnerGaps(partner: PartnerDraft, field: string, matches: Match[]): Gaps {
  if (partner.kind === 'new' && !partner.isNamesake && matches.length > 0) {
    return { [field]: UNANSWERED };
  }
  return partner.kind === 'sought'
    ? { [field]: 'Choose someone who has entered, add someone new, or choose TBA.' }
    : {};
}

/** The questions still unanswered, which the request has no way to express. */
export function partnershipGaps(
  drafts: PartnershipDraft[],
  optional: boolean,
  matchesAt: (index: number) => Match[],
): Gaps {
  const begun = ({ partner, eventIds }: PartnershipDraft) =>
    eventIds.length > 0 || partner.kind !== 'sought' || partner.query !== '';
  const gaps: Gaps = {};
  if (optional && !drafts.some(begun)) return gaps;
  drafts.forEach(({ role, partner, eventIds }, index) => {
    const at = `partnerships[${index}]`;
    Object.assign(gaps, partnerGaps(partner, `${at}.partner`, matchesAt(index)));
    if (!role) gaps[`${at}.role`] = 'Choose lead or follow.';
    if (eventIds.length === 0) gaps[`${at}.eventIds`] = 'Pick at least one event.';
  });
  return gaps;
}

/** A draft can outlive an event or a category that it names. */
export function stillOffered(draft: Draft, eventIds: string[], categories: string[]): Draft {
  const details = (dancer: DetailsDraft) =>
    categories.includes(dancer.category) ? dancer : { ...dancer, category: '' };
  return {
    ...draft,
    dancer: details(draft.dancer),
    partnerships: draft.partnerships.map(({ role, partner, eventIds: picked }) => ({
      role,
      partner: partner.kind === 'new' ? { ...partner, dancer: details(partner.dancer) } : partner,
      eventIds: picked.filter((id) => eventIds.includes(id)),
    })),
  };
}
