import { fold } from '@/shared/text/search';

/** Well short of a DNS label's 63: the address goes on posters. */
const LONGEST = 40;

/** An address for a competition of this name; '' if it has no Latin letter or digit. */
export function proposeSlug(name: string): string {
  const words =
    fold(name.replace(/[\p{Pd}/_]/gu, ' '))
      .replace(/^\s*the\s+/, '')
      .match(/[a-z0-9]+/g) ?? [];
  // The year is what tells one edition from the next, so it is the last thing to go.
  const year = /^\d{4}$/.test(words.at(-1) ?? '') ? words.splice(-1) : [];
  const joined = () => [...words, ...year].join('-');
  while (words.length > 1 && joined().length > LONGEST) words.pop();
  return joined().slice(0, LONGEST).replace(/-$/, '');
}

/** A new competition's slug follows its name until someone types one. */
export const slugOf = ({ slug, fullName }: { slug: string | null; fullName: string }) =>
  slug ?? proposeSlug(fullName);

/** Fixes spaces and capitals as they are typed. The server checks the rest. */
export function typedSlug(text: string): string {
  return text.toLowerCase().replace(/\s/g, '-');
}
