import { useDeferredValue, useEffect, useEffectEvent, useState } from 'react';

const PAUSE_MS = 400;

/**
 * A search box's text. The list updates on every key, but the URL only when typing pauses, because
 * changing the URL renders every link on the page again.
 */
export function useSearch(inAddress: string, putInAddress: (text: string) => void) {
  const [typed, setTyped] = useState<string>();
  const value = typed ?? inAddress;

  function settle() {
    if (typed !== undefined) putInAddress(typed);
    setTyped(undefined);
  }
  const onPause = useEffectEvent(settle);
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => onPause(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const query = useDeferredValue(value.trim());
  return { query, box: { value, onChange: setTyped, onBlur: settle } };
}
