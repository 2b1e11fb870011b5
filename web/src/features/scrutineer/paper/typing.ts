import { ordinal } from '@/domain/competition/words';

export interface Typed {
  text: string;
  entryId?: string;
  fault?: string;
  /** It says that the judge gave a disqualified couple no place. */
  blank?: boolean;
}

export interface Candidate {
  entryId: string;
  number: number | null;
  /** Why the couple can't be marked on this card, such as 'is scratched'. */
  absence?: string;
  /** A final's card may place it, or leave it out. */
  disqualified?: boolean;
}

export const wordsOf = (text: string): string[] => text.match(/[^\s,.;+]+/g) ?? [];

export const textOf = (words: (string | number | null)[]) =>
  words.map((word) => `${word} `).join('');

const valueOf = (word: string) => (/^\d+$/.test(word) ? Number(word) : NaN);

/** The last word is spared while more digits could still make it right. */
function isUnfinished(text: string, index: number, allowed: (number | null)[]): boolean {
  const words = wordsOf(text);
  const word = words[index] ?? '';
  return (
    index === words.length - 1 &&
    text.endsWith(word) &&
    allowed.some((value) => `${value}` !== word && `${value}`.startsWith(word))
  );
}

/** Checks couples' numbers as they are typed. */
export function readNumbers(text: string, couples: Candidate[]): Typed[] {
  const byNumber = new Map(couples.map((couple) => [couple.number, couple]));
  const seen = new Set<string>();

  return wordsOf(text).map((word, index) => {
    const couple = byNumber.get(valueOf(word));
    if (couple && !couple.absence && !seen.has(couple.entryId)) {
      seen.add(couple.entryId);
      return { text: word, entryId: couple.entryId };
    }
    if (isUnfinished(text, index, [...byNumber.keys()])) return { text: word };
    const fault = couple ? (couple.absence ?? 'is there twice') : 'is not in this round';
    return { text: word, fault: `${word} ${fault}.` };
  });
}

/**
 * Checks a final's places as they are typed, one for each couple who danced, in the order given.
 * The places run to the number of all couples: the judge may have placed one who has left since.
 * A disqualified couple with no place takes a 0, so that later places cannot slide onto it.
 */
export function readPlaces(text: string, couples: Candidate[]): Typed[] {
  const rows = couples.filter(({ absence }) => !absence);
  const places = couples.map((_, index) => index + 1);
  const seen = new Set<number>();

  return wordsOf(text).map((word, index) => {
    const row = rows[index];
    const place = valueOf(word);
    if (!row) return { text: word, fault: 'There are more places than couples.' };
    if (place === 0 && row.disqualified) return { text: word, blank: true };
    if (places.includes(place) && !seen.has(place)) {
      seen.add(place);
      return { text: word, entryId: row.entryId };
    }
    if (isUnfinished(text, index, places)) return { text: word };
    const fault = seen.has(place)
      ? `${ordinal(place)} is given twice.`
      : `${word} is not a place from 1 to ${rows.length}.`;
    return { text: word, fault };
  });
}
