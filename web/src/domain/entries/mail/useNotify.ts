import { useState } from 'react';

/** An admin's choice of whether a change is mailed. Show it with `WhoIsMailed`, and send `query`. */
export function useNotify() {
  const [on, set] = useState(true);
  return { on, set, query: on ? {} : { notify: false } };
}

export type Notify = ReturnType<typeof useNotify>;
