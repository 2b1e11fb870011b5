import '@/shared/theme/theme.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { restoreLists } from '@/domain/deck/keptLists';
import { siteQuery, unavailability } from '@/domain/site/site';
import { queryClient } from '@/shared/api/queryClient';
import { renewAhead } from '@/shared/api/renewal';
import { guardSecondTaps } from '@/shared/ui/secondTap';
import { Crashed } from './Crashed';
import { competitionRoutes, platformRoutes } from './routes';
import { agreeAcrossTabs } from './tabs';
import { TooOld } from './TooOld';
import { Unavailable } from './Unavailable';

/** This host's competition, or null on the platform's own host. */
async function findCompetition(): Promise<string | null> {
  const meta = document.querySelector<HTMLMetaElement>('meta[name="floorcraft-competition"]');
  if (meta) return meta.content || null;
  const subdomain = /^([^.]+)\.localhost$/.exec(location.hostname)?.[1];
  return subdomain ?? (await queryClient.fetchQuery(siteQuery)).competition ?? null;
}

async function start() {
  // Safari before 15.4, which also lacks much else that the app needs.
  if (!('HTMLDialogElement' in window)) return <TooOld />;
  restoreLists();
  agreeAcrossTabs();
  renewAhead();
  guardSecondTaps();
  const routes = (await findCompetition()) ? competitionRoutes : platformRoutes;
  return <RouterProvider router={createBrowserRouter(routes)} />;
}

const app = start().catch((error: unknown) => {
  const why = unavailability(error);
  return why ? <Unavailable why={why} /> : <Crashed error={error} />;
});

void app.then((screen) =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>{screen}</QueryClientProvider>
    </StrictMode>,
  ),
);
