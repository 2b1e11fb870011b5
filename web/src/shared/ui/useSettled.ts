import { useEffect, useState } from 'react';

const SETTLING_MS = 700;

/** False for a moment after `subject` changes, so that a double press can't act on the new subject. */
export function useSettled(subject: string | number | undefined): boolean {
  const [settled, setSettled] = useState(subject);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(subject), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [subject]);
  return settled === subject;
}
