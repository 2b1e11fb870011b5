import { PHONE, test } from './support/fixtures';
import { followMailedLink } from './support/mailedLink';
import { OperatorConsole, unique } from './support/operator';
import { RecordPage } from './support/record';
import { Server } from './support/server';
import { ROUTES, STILL, tour } from './support/tour';

/** The rest name something that must exist, or look the same however much there is. */
const canBeEmpty = (pattern: string) => !/[:*]|^\/(auth\/|(login|judges|request)$)/.test(pattern);

test.use({ ...PHONE, ...STILL });
test.describe.configure({ timeout: 300_000 });

test('every public route of a new competition', async ({ page, competition, device, server }) => {
  const email = `${unique()}@example.org`;
  await competition.api('POST', '/schools', { name: 'Alder College' });
  const { schools } = await competition.api('GET', '/terms');
  await competition.api('POST', '/captains', { schoolId: schools[0].id, email });
  const captain = await device(PHONE, STILL);
  await followMailedLink(captain, server, email);

  await tour(page, ROUTES.public.filter(canBeEmpty), {
    '/': 'Registration opens when',
    '/live': 'schedule isn’t out yet',
    '/results': 'aren’t published yet',
    '/entries': 'No entries yet',
    '/competitors': 'No entries yet',
    '/TBAList': 'Nobody needs a partner',
    '/jumbotron': competition.name,
    '/details': 'events haven’t been announced',
    '/rules': 'No rules',
    '/venue': 'hasn’t been announced',
    '/contact': 'No contact details',
    '/about': 'haven’t been announced',
    '/register': 'No events yet',
    '/confirm': 'no longer works',
    '/invitation': 'doesn’t work',
    '/updateEntries': { as: captain, shows: 'No entries under this address' },
    '/team': { as: captain, shows: 'Nobody is entered yet' },
  });
});

test('every staff route of a new competition', async ({ page, competition }) => {
  await competition.signIn(page, 'admin');
  await tour(page, ROUTES.staff.filter(canBeEmpty), {
    '/admin': 'Set up your competition',
    '/admin/setup': 'Use the collegiate template',
    '/admin/officials': 'No officials yet',
    '/admin/competitors': 'No dancers yet',
    '/admin/competitors/add-competitor': 'The dancer',
    '/admin/fees': 'Start from a common price list',
    '/admin/invoices': 'No invoices yet',
    '/admin/frontdesk': 'Nobody has registered yet',
    '/admin/settings': 'Competition name',
    '/admin/staff': 'Robin Vale',
    '/admin/mail': 'No mail yet',
    '/admin/audit': 'created the competition',
    '/admin/rehearsal': 'No rehearsal yet',
    '/admin/scrutineer': 'No rounds yet',
    '/admin/eventschedule': 'Nothing is scheduled yet',
    '/admin/chairman': 'no judges yet',
    '/admin/results': 'No finals yet',
    '/admin/deckcaptain': 'Nobody to line up',
    '/admin/mc': 'Nothing to call',
    '/jumbotroncontroller': 'Automatic',
    '/print-invoices': 'Nothing to print',
    '/print-sheets': 'Nothing to print',
  });
});

test('every route of a new platform', async ({ device }) => {
  // The shared server has other tests' competitions.
  const server = await Server.start();
  try {
    const phone = () => device(PHONE, { ...STILL, baseURL: server.origin });
    const ada = await RecordPage.signUp(await phone(), server, 'Ada Byrne');
    const operator = await OperatorConsole.open(await phone(), server);
    await tour(ada.page, ROUTES.platform.filter(canBeEmpty), {
      '/': 'No competitions yet',
      '/record': [
        'Your record starts here',
        { at: '/record?tab=points', shows: 'No points yet' },
        { at: '/record?tab=claims', shows: 'No competitions are listed yet' },
      ],
      '/account': ada.email,
      '/operator': { as: operator.page, shows: 'No competitions yet' },
    });
  } finally {
    await server.stop();
  }
});
