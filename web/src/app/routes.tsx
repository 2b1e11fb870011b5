import type { ComponentType } from 'react';
import type { LoaderFunction, RouteObject } from 'react-router';
import { programmeQuery } from '@/domain/competition/publicSite';
import {
  competitionQuery,
  couplesQuery,
  scheduleQuery,
  staffTimesQuery,
  timesQuery,
} from '@/domain/competition/queries';
import { WholeTimes } from '@/domain/floor/time';
import { pullSession, toPlatform } from '@/domain/signIn/singleSignOn';
import { queryClient } from '@/shared/api/queryClient';
import { sessionQuery } from '@/shared/api/session';
import { BareLayout } from '@/shared/ui/BareLayout';
import { Loading } from '@/shared/ui/States';
import { type Chrome, PublicFrame } from './chrome/PublicFrame';
import { CompetitionRoot } from './CompetitionRoot';
import { RouteCrashed } from './Crashed';
import { RequireOperator, RequirePermission, RequireSignIn } from './guards';
import { NotFound } from './NotFound';
import { Root } from './Root';

const BARE: Chrome = { topBar: false, footer: false };
const FOOTER_ONLY: Chrome = { topBar: false, footer: true };

function screen(load: () => Promise<{ default: ComponentType }>) {
  return async () => ({ Component: (await load()).default });
}

/** A loader that starts requests without waiting, so that data and script load in parallel. */
function starting(...requests: (() => Promise<void>)[]) {
  return () => {
    requests.forEach((request) => void request());
    return null;
  };
}

const competition = starting(() => queryClient.prefetchQuery(competitionQuery));
const session = starting(() => queryClient.prefetchQuery(sessionQuery));
const programme = starting(() => queryClient.prefetchQuery(programmeQuery));
const schedule = starting(() => queryClient.prefetchQuery(scheduleQuery));
const times = starting(() => queryClient.prefetchQuery(timesQuery));
const floor = starting(
  () => queryClient.prefetchQuery(scheduleQuery),
  () => queryClient.prefetchQuery(couplesQuery),
);

const root = { Component: Root, ErrorBoundary: RouteCrashed, hydrateFallbackElement: <Loading /> };

/** The loader of a dancer's or captain's page. It signs in anyone who has a platform session. */
const entrant: LoaderFunction = (args) => {
  schedule();
  return pullSession(args);
};

/** Served on the platform's host and on each competition's, because a venue has only the latter. */
const signInRoutes: RouteObject[] = [
  {
    path: 'login',
    loader: pullSession,
    lazy: screen(() => import('@/features/login/LoginScreen')),
  },
  { path: 'auth/action', lazy: screen(() => import('@/features/login/ActionScreen')) },
  { path: 'auth/done', lazy: screen(() => import('@/features/login/DoneScreen')) },
  { path: 'auth/deleted', lazy: screen(() => import('@/features/account/DeletedScreen')) },
];

const publicRoutes: RouteObject[] = [
  {
    loader: floor,
    children: [
      {
        loader: times,
        children: [
          { index: true, loader: programme, lazy: screen(() => import('./HomeScreen')) },
          { path: 'live', handle: BARE, lazy: screen(() => import('@/features/live/LiveScreen')) },
        ],
      },
      {
        path: 'live/:eventKey/:roundNumber',
        handle: BARE,
        lazy: screen(() => import('@/features/live/RoundScreen')),
      },
      { path: 'results', lazy: screen(() => import('@/features/results/ResultsScreen')) },
      { path: 'entries', lazy: screen(() => import('@/features/lists/EntriesScreen')) },
      { path: 'competitors', lazy: screen(() => import('@/features/lists/CompetitorsScreen')) },
      { path: 'competitors/:id', lazy: screen(() => import('@/features/lists/CompetitorScreen')) },
      { path: 'schools/:name', lazy: screen(() => import('@/features/lists/SchoolScreen')) },
      {
        path: 'jumbotron',
        handle: BARE,
        loader: times,
        lazy: screen(() => import('@/features/jumbotron/JumbotronScreen')),
      },
      {
        path: 'jumbotroncontroller',
        handle: FOOTER_ONLY,
        loader: session,
        lazy: screen(() => import('@/features/jumbotron/ControllerScreen')),
      },
      { path: 'TBAList', lazy: screen(() => import('@/features/lists/TbaScreen')) },

      {
        path: 'results/:event',
        handle: BARE,
        lazy: screen(() => import('@/features/results/EventScreen')),
      },
    ],
  },
  {
    loader: programme,
    children: [
      {
        path: 'details',
        loader: schedule,
        lazy: screen(() => import('@/features/site/DetailsScreen')),
      },
      { path: 'rules', lazy: screen(() => import('@/features/site/RulesScreen')) },
      { path: 'venue', lazy: screen(() => import('@/features/site/VenueScreen')) },
      { path: 'contact', lazy: screen(() => import('@/features/site/ContactScreen')) },
      { path: 'about', lazy: screen(() => import('@/features/site/AboutScreen')) },
    ],
  },
  {
    path: 'register',
    handle: FOOTER_ONLY,
    loader: entrant,
    lazy: screen(() => import('@/features/register/RegisterScreen')),
  },
  {
    path: 'confirm',
    handle: FOOTER_ONLY,
    lazy: screen(() => import('@/features/register/ConfirmScreen')),
  },
  {
    path: 'updateEntries',
    loader: entrant,
    lazy: screen(() => import('@/features/register/UpdateEntriesScreen')),
  },
  { path: 'team', loader: entrant, lazy: screen(() => import('@/features/team/TeamScreen')) },
  {
    path: 'invoice/:payerId',
    handle: BARE,
    lazy: screen(() => import('@/features/money/InvoiceScreen')),
  },
  {
    path: 'judges',
    handle: FOOTER_ONLY,
    lazy: screen(() => import('@/features/judgeCode/JudgeCodeScreen')),
  },
  ...signInRoutes.map((route) => ({ ...route, handle: FOOTER_ONLY })),
  {
    path: 'account',
    loader: toPlatform,
    Component: RequireSignIn,
    children: [
      { index: true, lazy: screen(() => import('@/features/account/VenueAccountScreen')) },
    ],
  },
  {
    path: 'invitation',
    handle: FOOTER_ONLY,
    loader: pullSession,
    lazy: screen(() => import('@/features/invitation/InvitationScreen')),
  },
  { path: '*', Component: NotFound },
];

const adminRoutes: RouteObject[] = [
  { index: true, lazy: screen(() => import('@/features/dashboard/DashboardScreen')) },
  {
    element: <RequirePermission to="organize" />,
    children: [
      { path: 'setup', lazy: screen(() => import('@/features/setup/SetupScreen')) },
      { path: 'officials', lazy: screen(() => import('@/features/officials/OfficialsScreen')) },
      {
        path: 'competitors',
        lazy: screen(() => import('@/features/competitors/CompetitorsAdminScreen')),
      },
      {
        path: 'competitors/add-competitor',
        lazy: screen(() => import('@/features/register/AddCompetitorScreen')),
      },
      { path: 'fees', lazy: screen(() => import('@/features/money/PricesScreen')) },
      { path: 'invoices', lazy: screen(() => import('@/features/money/InvoicesScreen')) },
      { path: 'frontdesk', lazy: screen(() => import('@/features/money/FrontDeskScreen')) },

      { path: 'settings', lazy: screen(() => import('@/features/settings/SettingsScreen')) },
      { path: 'staff', lazy: screen(() => import('@/features/staff/StaffScreen')) },
      { path: 'mail', lazy: screen(() => import('@/features/mail/MailScreen')) },
      { path: 'audit', lazy: screen(() => import('@/features/audit/AuditScreen')) },
      { path: 'rehearsal', lazy: screen(() => import('@/features/rehearsal/RehearsalScreen')) },
    ],
  },
  {
    element: <RequirePermission to="officiate" />,
    children: [
      { path: 'scrutineer', lazy: screen(() => import('@/features/scrutineer/ScrutineerScreen')) },
      { path: 'eventschedule', lazy: screen(() => import('@/features/schedule/ScheduleScreen')) },
      { path: 'chairman', lazy: screen(() => import('@/features/chairman/ChairmanScreen')) },
      { path: 'results', lazy: screen(() => import('@/features/adminResults/AdminResultsScreen')) },
    ],
  },
  {
    element: <RequirePermission to="marshal" />,
    children: [{ path: 'deckcaptain', lazy: screen(() => import('@/features/deck/DeckScreen')) }],
  },
  {
    element: <RequirePermission to="announce" />,
    children: [{ path: 'mc', lazy: screen(() => import('@/features/mc/McScreen')) }],
  },
  { path: '*', Component: NotFound },
];

export const competitionRoutes: RouteObject[] = [
  {
    ...root,
    Component: () => (
      <Root>
        <CompetitionRoot />
      </Root>
    ),
    loader: competition,
    children: [
      { Component: PublicFrame, children: publicRoutes },
      // The judge's page and the staff's screens draw their own frames.
      { path: 'judges/:judgeId', lazy: screen(() => import('@/features/judging/JudgeScreen')) },
      {
        element: (
          <WholeTimes value={staffTimesQuery}>
            <RequireSignIn />
          </WholeTimes>
        ),
        loader: pullSession,
        children: [
          {
            path: 'admin',
            lazy: screen(() => import('@/features/admin/AdminFrame')),
            children: adminRoutes,
          },
          {
            element: <RequirePermission to="organize" />,
            children: [
              {
                path: 'print-invoices',
                lazy: screen(() => import('@/features/money/PrintInvoicesScreen')),
              },
            ],
          },
          {
            element: <RequirePermission to="officiate" />,
            children: [
              {
                path: 'print-sheets',
                lazy: screen(() => import('@/features/print/PrintSheetsScreen')),
              },
            ],
          },
        ],
      },
    ],
  },
];

export const platformRoutes: RouteObject[] = [
  {
    ...root,
    children: [
      { index: true, lazy: screen(() => import('@/features/platform/DirectoryScreen')) },
      { path: 'request', lazy: screen(() => import('@/features/platform/RequestScreen')) },
      { path: 'dancers/:accountId', lazy: screen(() => import('@/features/record/DancerScreen')) },
      {
        Component: RequireSignIn,
        loader: session,
        children: [
          { path: 'record', lazy: screen(() => import('@/features/record/RecordScreen')) },
          { path: 'account', lazy: screen(() => import('@/features/account/AccountScreen')) },
          {
            Component: RequireOperator,
            children: [
              {
                path: 'operator',
                lazy: screen(() => import('@/features/operator/OperatorScreen')),
              },
            ],
          },
        ],
      },
      {
        Component: BareLayout,
        children: [...signInRoutes, { path: '*', Component: NotFound }],
      },
    ],
  },
];
