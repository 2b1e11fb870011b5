import type { Schemas } from '@/shared/api/types';
import { ROLE_NAMES } from './words';

type Role = Schemas['Role'];

export const ROLES: Role[] = ['admin', 'scrutineer', 'chairman', 'deckCaptain', 'mc'];

export const ROLE_DUTIES: Record<Role, string> = {
  admin: 'Sets up the competition, and can use every screen.',
  scrutineer: 'Checks the judges’ cards and posts the results.',
  chairman: 'Sets panels and recalls, and rules on disputes.',
  deckCaptain: 'Lines couples up for their heats.',
  mc: 'Calls couples to the floor and announces the results.',
};

/** A role's name where it stands alone. */
export function roleTitle(role: Role): string {
  return ROLE_NAMES[role].replace(/^./, (first) => first.toUpperCase());
}
