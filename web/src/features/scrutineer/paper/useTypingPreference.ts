import { useState } from 'react';

/** A way of typing that is on or off, remembered on this device. */
export function useTypingPreference(name: 'twice' | 'byPlace') {
  const key = `floorcraft.scrutineer.v1.${name}`;
  const [on, setOn] = useState(() => {
    try {
      return localStorage.getItem(key) !== null;
    } catch {
      return false;
    }
  });

  function toggle(): void {
    setOn(!on);
    try {
      if (on) localStorage.removeItem(key);
      else localStorage.setItem(key, 'true');
    } catch {
      // Without storage the choice lasts until the dialog is closed.
    }
  }
  return [on, toggle] as const;
}
