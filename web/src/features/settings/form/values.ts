import type { Schemas } from '@/shared/api/types';
import type { Changes } from '@/shared/form/edits';
import { fromDeadline, toDeadline } from './deadlines';

/** The competition as its inputs hold it, under the names that the server's refusals use. */
export function valuesOf({ socials, settings, ...competition }: Schemas['Competition']) {
  return {
    fullName: competition.fullName,
    description: competition.description ?? '',
    location: competition.location ?? '',
    startDate: competition.startDate ?? '',
    endDate: competition.endDate ?? '',
    timeZone: competition.timeZone,
    confirmed: competition.opening?.confirmed ?? true,
    currency: competition.currency,
    primaryColor: competition.primaryColor,
    contactEmail: competition.contactEmail ?? '',
    socials: {
      website: socials.website ?? '',
      facebook: socials.facebook ?? '',
      instagram: socials.instagram ?? '',
    },
    dateRegistrationEarly: fromDeadline(competition.dateRegistrationEarly),
    dateRegistrationOpen: fromDeadline(competition.dateRegistrationOpen),
    dateRegistrationClosed: fromDeadline(competition.dateRegistrationClosed),
    registrationStatus: competition.registrationStatus,
    resultsPageShown: competition.resultsPageShown,
    settings: { ...settings, couplesPerHeat: String(settings.couplesPerHeat) },
  };
}

export type Values = ReturnType<typeof valuesOf>;

/** '#7A1F3D', '7a1f3d' and '#c00' are all colors; other text is left for the server to refuse. */
export function asColor(text: string): string {
  const hex = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.trim().toLowerCase())?.[1];
  return hex ? `#${hex.length === 3 ? hex.replace(/./g, '$&$&') : hex}` : text;
}

const ifEdited = <T>(text: string | undefined, convert: (text: string) => T) =>
  text === undefined ? undefined : convert(text);
const orNull = (text: string | undefined) => ifEdited(text, (text) => text.trim() || null);

/** What was not edited is undefined and so not sent: it cannot undo someone else's change. */
export function patchOf({
  socials,
  settings,
  ...edits
}: Changes<Values>): Schemas['CompetitionPatch'] {
  return {
    fullName: edits.fullName,
    description: orNull(edits.description),
    location: orNull(edits.location),
    startDate: orNull(edits.startDate),
    endDate: orNull(edits.endDate),
    timeZone: edits.timeZone,
    currency: edits.currency,
    primaryColor: ifEdited(edits.primaryColor, asColor),
    contactEmail: orNull(edits.contactEmail),
    socials: socials && {
      website: orNull(socials.website),
      facebook: orNull(socials.facebook),
      instagram: orNull(socials.instagram),
    },
    dateRegistrationEarly: ifEdited(edits.dateRegistrationEarly, toDeadline),
    dateRegistrationOpen: ifEdited(edits.dateRegistrationOpen, toDeadline),
    dateRegistrationClosed: ifEdited(edits.dateRegistrationClosed, toDeadline),
    registrationStatus: edits.registrationStatus,
    resultsPageShown: edits.resultsPageShown,
    settings: settings && {
      ...settings,
      couplesPerHeat: ifEdited(settings.couplesPerHeat, Number),
    },
  };
}
