import type { ConnectionStatus } from '@/shared/api/connectionStatus';
import type { Schemas } from '@/shared/api/types';

export type Audience = 'public' | 'crew' | 'scrutiny' | 'judge';

export interface StreamSource {
  audience: Audience;
  url: string;
  /** Runs before each reconnection, as a privileged stream ends when its cookie does. */
  renew?: () => Promise<unknown>;
}

export interface StreamListener {
  hello(hello: Schemas['Hello']): void;
  update(update: Schemas['Update']): void;
  status(status: ConnectionStatus): void;
}

/** The server says hello at once, then pings every 15 s. */
const HELLO_WITHIN_MS = 10_000;
const SILENCE_MS = 35_000;
const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 15_000;

/**
 * One resumable Server-Sent-Events connection. EventSource's own retrying is not used: it gives
 * up for good on a non-200 answer, has no jitter, and never notices a connection that went quiet.
 */
export class LiveStream {
  private connection: EventSource | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastEventId = '';
  private failures = 0;
  /** Grows on each disconnection, so that a slow renewal cannot revive a closed stream. */
  private generation = 0;

  constructor(
    private readonly source: StreamSource,
    private readonly listener: StreamListener,
  ) {}

  /** Connects now, resuming after the last event seen. */
  open(): void {
    this.close();
    const { url } = this.source;
    const since = `${url.includes('?') ? '&' : '?'}since=${encodeURIComponent(this.lastEventId)}`;
    const connection = new EventSource(this.lastEventId ? url + since : url);
    this.connection = connection;
    this.expectEventWithin(HELLO_WITHIN_MS);

    const on = (name: string, handle?: (data: string) => void) =>
      connection.addEventListener(name, (event: MessageEvent<string>) => {
        this.expectEventWithin(SILENCE_MS);
        handle?.(event.data);
        if (event.lastEventId) this.lastEventId = event.lastEventId;
      });
    on('hello', (data) => {
      this.failures = 0;
      this.listener.hello(JSON.parse(data) as Schemas['Hello']);
      this.listener.status('live');
    });
    on('change', (data) => this.listener.update(JSON.parse(data) as Schemas['Update']));
    on('ping');
    connection.addEventListener('error', () => this.retry());
  }

  close(): void {
    this.generation += 1;
    clearTimeout(this.timer);
    this.connection?.close();
    this.connection = null;
  }

  private expectEventWithin(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), ms);
  }

  private retry(): void {
    this.close();
    // One drop is routine (a cookie expired, a node restarted), and not worth alarming anyone.
    this.listener.status(this.failures === 0 ? 'connecting' : 'offline');
    const ceiling = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures);
    this.failures += 1;
    this.timer = setTimeout(() => void this.reconnect(), ceiling * (0.25 + 0.75 * Math.random()));
  }

  private async reconnect(): Promise<void> {
    const generation = this.generation;
    // If renewing fails, so will the connection, which schedules the next try.
    await this.source.renew?.().catch(() => undefined);
    if (generation === this.generation) this.open();
  }
}
