import { useSyncExternalStore } from 'react';
import { Watchers } from '@/shared/device/watchers';

/** The state of the tab's live connection to the server. */
export type ConnectionStatus = 'connecting' | 'live' | 'offline';

let status: ConnectionStatus = 'connecting';
const watchers = new Watchers();

export const connectionStatus = () => status;

export function setConnectionStatus(next: ConnectionStatus): void {
  status = next;
  watchers.notify();
}

export const useConnectionStatus = () => useSyncExternalStore(watchers.add, connectionStatus);
