import { SWITCH_NAMES, type SwitchName } from '@/domain/eventSettings/switches';
import type { Schemas } from '@/shared/api/types';
import { fromDeadline, toDeadline } from './deadlines';

function switchesOf(settings: Schemas['Settings']) {
  const entries = SWITCH_NAMES.map((name) => [`settings.${name}`, settings[name]]);
  return Object.fromEntries(entries) as Record<`settings.${SwitchName}`, boolean>;
}

/** The competition as its inputs hold it, under the names that the server's refusals use. */
export function valuesOf({ socials, settings, ...competition }: Schemas['Competition']) {
  return {
    fullName: competition.fullName,
    description: competition.description ?? '',
    location: competition.location ?? '',
    startDate: competition.startDate ?? '',
    endDate: competition.endDate ?? '',
    timeZone: competition.timeZone,
    currency: competition.currency,
    primaryColor: competition.primaryColor,
    contactEmail: competition.contactEmail ?? '',
    'socials.website': socials.website ?? '',
    'socials.facebook': socials.facebook ?? '',
    'socials.instagram': socials.instagram ?? '',
    dateRegistrationEarly: fromDeadline(competition.dateRegistrationEarly),
    dateRegistrationOpen: fromDeadline(competition.dateRegistrationOpen),
    dateRegistrationClosed: fromDeadline(competition.dateRegistrationClosed),
    registrationStatus: competition.registrationStatus,
    resultsPageShown: competition.resultsPageShown,
    'settings.roundNaming': settings.roundNaming,
    'settings.releaseOnPosting': settings.releaseOnPosting,
    'settings.couplesPerHeat': String(settings.couplesPerHeat),
    ...switchesOf(settings),
  };
}

export type Values = ReturnType<typeof valuesOf>;
export type Edits = Partial<Values>;

/** The edits that differ from `values`; undefined if none does. */
export function differing(edits: Edits | undefined, values: Edits): Edits | undefined {
  const left = Object.entries(edits ?? {}).filter(
    ([name, value]) => value !== values[name as keyof Values],
  );
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}

/** '#7A1F3D', '7a1f3d' and '#c00' are all colours; other text is left for the server to refuse. */
export function asColour(text: string): string {
  const hex = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.trim().toLowerCase())?.[1];
  return hex ? `#${hex.length === 3 ? hex.replace(/./g, '$&$&') : hex}` : text;
}

const ifEdited = <T>(text: string | undefined, convert: (text: string) => T) =>
  text === undefined ? undefined : convert(text);
const orNull = (text: string | undefined) => ifEdited(text, (text) => text.trim() || null);
const ifAny = <T extends object>(group: T) =>
  Object.values(group).some((value) => value !== undefined) ? group : undefined;

/** What was not edited is undefined and so not sent: it cannot undo someone else's change. */
export function patchOf(edits: Edits): Schemas['CompetitionPatch'] {
  return {
    fullName: edits.fullName,
    description: orNull(edits.description),
    location: orNull(edits.location),
    startDate: orNull(edits.startDate),
    endDate: orNull(edits.endDate),
    timeZone: edits.timeZone,
    currency: edits.currency,
    primaryColor: ifEdited(edits.primaryColor, asColour),
    contactEmail: orNull(edits.contactEmail),
    socials: ifAny({
      website: orNull(edits['socials.website']),
      facebook: orNull(edits['socials.facebook']),
      instagram: orNull(edits['socials.instagram']),
    }),
    dateRegistrationEarly: ifEdited(edits.dateRegistrationEarly, toDeadline),
    dateRegistrationOpen: ifEdited(edits.dateRegistrationOpen, toDeadline),
    dateRegistrationClosed: ifEdited(edits.dateRegistrationClosed, toDeadline),
    registrationStatus: edits.registrationStatus,
    resultsPageShown: edits.resultsPageShown,
    settings: ifAny({
      roundNaming: edits['settings.roundNaming'],
      releaseOnPosting: edits['settings.releaseOnPosting'],
      couplesPerHeat: ifEdited(edits['settings.couplesPerHeat'], Number),
      ...Object.fromEntries(SWITCH_NAMES.map((name) => [name, edits[`settings.${name}`]])),
    }),
  };
}
