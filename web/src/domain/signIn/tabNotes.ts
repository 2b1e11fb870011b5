/** What a page tells the next one in its tab, across a trip to another host. Each is read once. */
type Note = 'asked' | 'state';

const key = (note: Note) => `floorcraft.signIn.${note}`;

/** Returns false if the browser forbids storage. */
export function leaveNote(note: Note, value: unknown): boolean {
  try {
    sessionStorage.setItem(key(note), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function takeNote(note: Note): unknown {
  try {
    const text = sessionStorage.getItem(key(note));
    sessionStorage.removeItem(key(note));
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}
