import { useEffect } from 'react';

const parts: { alert?: string; screen?: string; site?: string } = {};

function show(change: typeof parts): void {
  const { alert, screen, site } = Object.assign(parts, change);
  if (screen || site) document.title = [alert, screen, site].filter(Boolean).join(' · ');
}

/** Names the browser tab after the screen. */
export function useTitle(screen?: string): void {
  useEffect(() => show({ screen }), [screen]);
}

/** Ends every screen's title with the name of the site. */
export function useSiteTitle(site: string | undefined): void {
  useEffect(() => show({ site }), [site]);
}

/** Puts news at the start of the title, where it can be seen from another tab. */
export function useTitleAlert(alert: string | undefined): void {
  useEffect(() => {
    show({ alert });
    return () => show({ alert: undefined });
  }, [alert]);
}
