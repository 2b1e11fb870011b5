/** The subscribers to a value outside React, for `useSyncExternalStore`. */
export class Watchers {
  private readonly all = new Set<() => void>();

  readonly add = (watcher: () => void): (() => void) => {
    this.all.add(watcher);
    return () => this.all.delete(watcher);
  };

  notify(): void {
    this.all.forEach((watcher) => watcher());
  }
}
