import { useEffect } from 'react';
import { useKeptPages } from '@/shared/api/keptPages';

/** For the judges' pages alone: lets them be installed, and keeps the latest build on the phone. */
export function useJudgesApp(): void {
  useEffect(() => {
    const links = [
      { rel: 'manifest', href: '/judges.webmanifest' },
      { rel: 'apple-touch-icon', href: '/judges-192.png' },
    ].map((link) => Object.assign(document.createElement('link'), link));
    document.head.append(...links);
    return () => links.forEach((link) => link.remove());
  }, []);
  useKeptPages('/judges');
}
