export type Disk = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/**
 * JSON records under one prefix. Each has a key of its own, so two tabs never overwrite each
 * other's work, and writes are synchronous, so a tap is stored before it is painted. What the disk
 * refuses is held in memory and tried again with the next write.
 */
export class Records {
  private readonly unwritten = new Map<string, string | null>();
  private readonly parsed = new Map<string, { text: string; value: unknown }>();

  constructor(
    private readonly disk: () => Disk,
    private readonly prefix: string,
    /** The records that can be done without. They are deleted when storage is full. */
    private readonly expendable: string[] = [],
  ) {}

  get failing(): boolean {
    return this.unwritten.size > 0;
  }

  /** The same object for as long as the record is unchanged. A damaged record reads as absent. */
  get<T>(name: string): T | undefined {
    const text = this.read(name);
    if (text === null) return undefined;
    const known = this.parsed.get(name);
    if (known?.text === text) return known.value as T;
    try {
      const value: unknown = JSON.parse(text);
      this.parsed.set(name, { text, value });
      return (value ?? undefined) as T | undefined;
    } catch {
      return undefined;
    }
  }

  list<T>(kind: string): T[] {
    return [...new Set([...this.namesOnDisk(), ...this.unwritten.keys()])]
      .filter((name) => name.startsWith(`${kind}.`))
      .sort()
      .flatMap((name) => this.get<T>(name) ?? []);
  }

  set(name: string, value: unknown): void {
    const text = JSON.stringify(value);
    if (this.expendable.includes(name)) {
      this.write(name, text);
      return;
    }
    this.unwritten.set(name, text);
    this.flush();
  }

  remove(name: string): void {
    this.parsed.delete(name);
    this.unwritten.set(name, null);
    this.flush();
  }

  /** Writes in order and stops at a failure, so no record goes before its replacement is stored. */
  private flush(): void {
    for (const [name, text] of this.unwritten) {
      const makesRoom = (spare: string) => this.write(spare, null) && this.write(name, text);
      if (!this.write(name, text) && !this.expendable.some(makesRoom)) return;
      this.unwritten.delete(name);
    }
  }

  private write(name: string, text: string | null): boolean {
    try {
      if (text === null) this.disk().removeItem(this.prefix + name);
      else this.disk().setItem(this.prefix + name, text);
      return true;
    } catch {
      return false;
    }
  }

  private read(name: string): string | null {
    const unwritten = this.unwritten.get(name);
    if (unwritten !== undefined) return unwritten;
    try {
      return this.disk().getItem(this.prefix + name);
    } catch {
      return null;
    }
  }

  private namesOnDisk(): string[] {
    try {
      const disk = this.disk();
      return Array.from({ length: disk.length }, (_, index) => disk.key(index) ?? '')
        .filter((key) => key.startsWith(this.prefix))
        .map((key) => key.slice(this.prefix.length));
    } catch {
      return [];
    }
  }
}
