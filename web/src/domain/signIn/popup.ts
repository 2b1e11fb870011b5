import { uuid } from '@/shared/api/uuid';

/** A provider's page may cut a popup off from its opener, so the popup reports on a channel. */
const CHANNEL = 'floorcraft.popup';
const WATCH_MS = 300;
const [WIDTH, HEIGHT] = [520, 680];

interface Report {
  attempt: string;
  error: string | null;
}

interface Listeners {
  onReport: (error: string | null) => void;
  /** A popup that was cut off also reads as closed, so a report may still follow. */
  onClosed: () => void;
}

let cancelLast: (() => void) | undefined;

/**
 * Opens the one popup, canceling any other. `url` is given the address where it must end.
 * Returns a way to cancel it, or null if the browser blocked it.
 */
export function openPopup(url: (end: string) => string, { onReport, onClosed }: Listeners) {
  cancelLast?.();
  const attempt = uuid();
  const left = Math.round(screenX + (outerWidth - WIDTH) / 2);
  const top = Math.round(screenY + (outerHeight - HEIGHT) / 2);
  const popup = window.open(
    url(`/auth/done?popup=${attempt}`),
    '_blank',
    `popup,width=${WIDTH},height=${HEIGHT},left=${left},top=${top}`,
  );
  if (!popup) return null;

  const channel = new BroadcastChannel(CHANNEL);
  const watch = setInterval(() => {
    if (!popup.closed || !document.hasFocus()) return;
    clearInterval(watch);
    onClosed();
  }, WATCH_MS);
  const cancel = () => {
    clearInterval(watch);
    channel.close();
    if (!popup.closed) popup.close();
  };
  channel.onmessage = ({ data }: MessageEvent<Report>) => {
    if (data.attempt !== attempt) return;
    cancel();
    onReport(data.error);
  };
  cancelLast = cancel;
  return cancel;
}

/** Called in the popup, once it is back on its opener's host. */
export function reportToOpener(report: Report): void {
  new BroadcastChannel(CHANNEL).postMessage(report);
  window.close();
}
