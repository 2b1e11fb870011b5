import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { useConnectionStatus } from '@/shared/api/connectionStatus';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { Dialog } from '@/shared/ui/Dialog';
import type { TapState } from './queue';
import styles from './taps.module.css';
import { tapQueue } from './useTaps';

/** Always the same size, so that no couple moves under a finger when the network goes. */
export function TapStatus({ taps }: { taps: TapState }) {
  const offline = useConnectionStatus() === 'offline';
  const [listing, setListing] = useState(false);
  const [words, tone] = standing(taps, offline);
  return (
    <>
      <div role="status" aria-label="Taps">
        <button
          type="button"
          className={classes(styles.status, tone)}
          onClick={() => setListing(true)}
        >
          {words}
        </button>
      </div>
      {listing && <Waiting taps={taps} offline={offline} onClose={() => setListing(false)} />}
    </>
  );
}

function standing({ waiting, refused, trouble, storageFailing }: TapState, offline: boolean) {
  const some = count(waiting.length, 'tap');
  if (waiting.length > 0) {
    if (!trouble && !offline) return ['Sending…', styles.good];
    if (storageFailing) return [`${some} waiting. Keep this page open`, styles.bad];
    return [`${some} waiting to send`, styles.warn];
  }
  if (refused.length > 0) return [`${count(refused.length, 'tap')} refused`, styles.bad];
  return offline ? ['Offline. Keep tapping', styles.warn] : ['All taps sent', styles.good];
}

interface WaitingProps {
  taps: TapState;
  offline: boolean;
  onClose: () => void;
}

function Waiting({ taps: { waiting, trouble, storageFailing }, offline, onClose }: WaitingProps) {
  const actions = (
    <>
      {waiting.length > 0 && <Button onClick={tapQueue.wake}>Try now</Button>}
      <Button variant="primary" data-autofocus onClick={onClose}>
        Close
      </Button>
    </>
  );
  return (
    <Dialog
      title={waiting.length > 0 ? 'Waiting to send' : 'Nothing is waiting'}
      actions={actions}
      onClose={onClose}
    >
      <p>
        {trouble ?? (offline && 'You’re offline, so the lists may be out of date.')}{' '}
        {storageFailing
          ? 'This device can’t save, so waiting taps are lost if the page is closed.'
          : 'Taps are kept on this device and leave in order, by themselves.'}{' '}
        Judges see a change only once it is sent.
      </p>
      {waiting.length > 0 && (
        <ol className={styles.waiting}>
          {waiting.map(({ id, label }) => (
            <li key={id}>
              <span>{label}</span>
              <Button
                variant="quiet"
                aria-label={`Discard: ${label}`}
                onClick={() => tapQueue.discard(id)}
              >
                Discard
              </Button>
            </li>
          ))}
        </ol>
      )}
    </Dialog>
  );
}
