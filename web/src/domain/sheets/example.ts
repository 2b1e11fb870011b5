export const COLUMNS = ['Event', 'Lead First', 'Lead Last', 'Follow First', 'Follow Last'];

const OPTIONAL_COLUMNS = ['School', 'Email', 'Category'].flatMap((detail) => [
  `Lead ${detail}`,
  `Follow ${detail}`,
]);

const USUAL_EVENTS = ['Bronze Smooth Waltz', 'Bronze Latin Rumba'] as const;

/** Three rows that show a couple in two events, and a dancer without a partner. */
export function exampleRows(eventNames: string[]): string[][] {
  // A spreadsheet would run a name that starts with = or the like.
  const [first = USUAL_EVENTS[0], second] = eventNames.filter((name) => /^\p{L}/u.test(name));
  const other = second ?? (eventNames.length === 0 ? USUAL_EVENTS[1] : undefined);
  return [
    [first, 'Alex', 'Example', 'Sam', 'Sample'],
    ...(other ? [[other, 'Alex', 'Example', 'Sam', 'Sample']] : []),
    [first, 'TBA', '', 'Robin', 'Specimen'],
  ];
}

/** Starts with a byte order mark, without which Excel misreads accents. */
export function exampleCsv(eventNames: string[]): string {
  const blanks = OPTIONAL_COLUMNS.map(() => '');
  const rows = exampleRows(eventNames).map((row) => [...row, ...blanks]);
  const lines = [[...COLUMNS, ...OPTIONAL_COLUMNS], ...rows].map((row) =>
    row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(),
  );
  return `\ufeff${lines.join('\r\n')}\r\n`;
}
