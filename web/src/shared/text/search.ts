/** Letters that Unicode does not decompose into a base and an accent. */
const PLAIN: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

/** Text as it is compared: without case, accents or punctuation. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, '')
    .replace(/[łøđıßæœ]/g, (letter) => PLAIN[letter] ?? letter);
}

export const wordsOf = (query: string) => fold(query).split(/\s+/);

/** Tests folded text for every word of the query, in any order. */
export function matcher(query: string): (folded: string) => boolean {
  const words = wordsOf(query);
  return (folded) => words.every((word) => folded.includes(word));
}
