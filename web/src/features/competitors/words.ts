import { fullName } from '@/domain/entries/words';
import { fold } from '@/shared/text/search';
import type { Person } from './api';

export function nameOf(person: Person): string {
  return fullName(person) || (person.number === null ? 'Unnamed' : `Number ${person.number}`);
}

/** Everything that a dancer can be found by, ready for `matcher`. */
export const searchText = ({ firstName, lastName, school, number, email }: Person) =>
  fold([firstName, lastName, school, number, email].join(' '));

export const dancerAddress = ({ id }: Pick<Person, 'id'>) => `/admin/competitors?dancer=${id}`;
