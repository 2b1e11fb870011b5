import { signUp } from './support/account';
import { expectAccessible, expectUsable, expectWhole, watchConsole } from './support/checks';
import { expect, LAPTOP, PHONE, test } from './support/fixtures';
import { signInAs } from './support/operator';
import { Dancer, mailedLink, openRegistration } from './support/register';
import { inDays } from './support/site';

test('a couple registers on a phone; the partner is told, and declines', async ({
  competition,
  device,
  server,
}) => {
  await openRegistration(competition);
  await competition.api('PUT', '/terms/waiver', { text: 'I dance at my own risk.' });
  const { eligibility } = await competition.api('GET', '/terms');
  await competition.api('PUT', '/terms/eligibility', { ...eligibility, aboveLevel: true });
  const [leoEmail, zoeEmail] = ['leo', 'zoe'].map((name) => `${name}@${competition.slug}.test`);

  const phone = await device(PHONE);
  const errors = watchConsole(phone);
  const leo = new Dancer(phone);
  await phone.goto('/register');
  await leo.introduce('Léo Marsh', leoEmail);
  await phone.getByLabel('School').fill('rpi');
  await phone.getByRole('option', { name: 'Rensselaer Polytechnic Institute' }).tap();
  await phone.getByLabel('Standard level').selectOption('Bronze');
  await phone.getByLabel('Lead', { exact: true }).check();
  await leo.addNewPartner('Zoë Quill', zoeEmail);
  await leo.pick('Bronze', ['Standard Tango', 'Latin Jive']);
  await expect(leo.total).toHaveText('$50.00 for 2 events');

  await leo.pick('Newcomer', ['Standard Waltz']);
  const warning = phone.getByRole('status').filter({ hasText: /Bronze.*Newcomer/ });
  await expect(warning).toBeInViewport();
  await expect(leo.total).toHaveText('$60.00 for 3 events');
  await expectUsable(phone);
  await phone.getByLabel('Newcomer Standard Waltz').uncheck();
  await expect(warning).toHaveCount(0);

  await phone.reload();
  await expect(leo.total).toHaveText('$50.00 for 2 events');
  await phone.getByLabel('I have read and accept the waiver').check();
  await leo.button('Register').tap();
  await expect(phone.getByRole('heading', { name: 'Check your mail' })).toBeInViewport();

  await phone.goto((await mailedLink(server.outbox, leoEmail)).link);
  await expect(phone.getByRole('main')).toContainText(/Rensselaer.*Leading Zoë Quill.*Tango/);
  await expectUsable(phone);
  expect((await competition.api('GET', '/couples')).couples).toEqual([]);
  await leo.button('Confirm').tap();
  await expect(leo.group('Leading Zoë Quill').getByRole('listitem')).toHaveCount(2);
  await expect(leo.group('Fee')).toContainText(/Total\$50\.00.*invoice of Rensselaer/);

  const zoe = new Dancer(await device(PHONE, { colorScheme: 'dark' }));
  const told = await mailedLink(server.outbox, zoeEmail);
  expect(told.text).toMatch(/Léo Marsh.*Bronze Standard Tango/s);
  await zoe.follow(told.link, 'Sign in');
  await expect(zoe.group('Following Léo Marsh')).toContainText('Entered by Léo Marsh');
  await expectUsable(zoe.page);
  await zoe.page.getByLabel('I have read and accept the waiver').check();
  await zoe.button('Accept the waiver').tap();
  await expect(zoe.group('Details')).toContainText('WaiverAccepted');
  await zoe.button('Decline').tap();
  await zoe.button('Decline 2 events').tap();
  await expect(zoe.group('Entries')).toContainText('Not entered in any event');

  expect((await server.outbox.next(leoEmail)).text).toContain('Zoë Quill');
  await phone.reload();
  await expect(leo.group('Leading, partner TBA').getByRole('listitem')).toHaveCount(2);
  expect(errors).toEqual([]);
});

test('a long event name wraps between its dances on a phone', async ({
  competition,
  device,
  server,
}) => {
  const name = 'Pre-Championship Standard Waltz/Tango/Foxtrot/Quickstep';
  const dances = ['Quickstep', 'Foxtrot', 'Tango'];
  await competition.addEvent(name, 1);
  await competition.addEvent('Bronze Latin Jive', 1);
  const phone = await device(PHONE);
  const ida = new Dancer(phone);
  const email = `ida@${competition.slug}.test`;
  await phone.goto('/register');
  await ida.introduce('Ida Brandt', email);
  await phone.getByLabel('Follow', { exact: true }).check();
  await ida.button('None yet (TBA)').tap();
  await phone.getByRole('checkbox', { name }).check();
  await expectWhole(phone, dances);
  await ida.button('Register').tap();
  await ida.follow((await mailedLink(server.outbox, email)).link, 'Confirm');
  for (const path of ['/updateEntries', '/details', '/entries', '/TBAList']) {
    await phone.goto(path);
    await expectWhole(phone, dances);
  }
});

test('a student and an adult enter together, and each pays their own price', async ({
  competition,
  device,
  server,
}) => {
  await openRegistration(competition);
  const [miaEmail, tomEmail] = ['mia', 'tom'].map((name) => `${name}@${competition.slug}.test`);
  const mia = new Dancer(await device(LAPTOP));
  await mia.page.goto('/register');
  await mia.introduce('Mia Okoro', miaEmail);
  await mia.pick('Bronze', ['Standard Tango']);
  await mia.button('Register').click();
  await expect(mia.page.getByText('Choose lead or follow.')).toBeInViewport();

  await mia.page.getByLabel('Follow', { exact: true }).check();
  await mia.addNewPartner('Tom Reyes', tomEmail);
  await mia.group('Partner').getByLabel('Adult').check();
  await expect(mia.group('Fee: Mia Okoro')).toContainText('Total$40.00');
  await expect(mia.group('Fee: Tom Reyes')).toContainText('Total$55.00');
  await expectUsable(mia.page);
  await mia.button('Register').click();
  await mia.follow((await mailedLink(server.outbox, miaEmail)).link, 'Confirm');
  await expect(mia.group('Fee')).toContainText('Total$40.00You pay for yourself');

  await mia.button('Sign out').click();
  const tom = new Dancer(mia.page);
  await mailedLink(server.outbox, tomEmail);
  await tom.page.getByLabel('Your email').fill(tomEmail);
  await tom.button('Email me a link').click();
  await tom.follow((await mailedLink(server.outbox, tomEmail)).link, 'Sign in');
  await expect(tom.group('Leading Mia Okoro')).toContainText('Bronze Standard Tango');
  await expect(tom.group('Fee')).toContainText('Total$55.00You pay for yourself');
});

test('an adult with two regular entries and a late third owes $75', async ({
  competition,
  device,
  server,
}) => {
  await openRegistration(competition);
  const email = `ida@${competition.slug}.test`;
  const ida = new Dancer(await device(PHONE));
  await ida.page.goto('/register');
  await expect(ida.group('Phase')).toContainText(/Registration is open.*Regular prices end/);
  await ida.introduce('Ida Brandt', email);
  await ida.page.getByLabel('Adult').check();
  await ida.page.getByLabel('Follow', { exact: true }).check();
  await ida.button('None yet (TBA)').tap();
  await ida.pick('Bronze', ['Standard Tango', 'Latin Jive']);
  await expect(ida.total).toHaveText('$65.00 for 2 events');
  await ida.button('Register').tap();
  await ida.follow((await mailedLink(server.outbox, email)).link, 'Confirm');

  await ida.page.goto('/register');
  await competition.api('PATCH', '/competition', {
    dateRegistrationOpen: `${inDays(-3)}T12:00:00`,
  });
  await expect(ida.group('Phase')).toContainText('Late registration is open');
  await ida.page.getByLabel('Lead', { exact: true }).check();
  await ida.button('None yet (TBA)').tap();
  await ida.pick('Bronze', ['Smooth Foxtrot']);
  await expect(ida.page.getByLabel('Bronze Latin Jive')).toBeDisabled();
  await expect(ida.total).toHaveText('$75.00 for 3 events in all');
  await ida.button('Enter').tap();
  await expect(ida.group('Fee')).toContainText('Total$75.00');

  await ida.button('Drop Bronze Smooth Foxtrot').tap();
  await ida.button('Drop').tap();
  await expect(ida.group('Fee')).toContainText('Total$65.00');
  await expect(ida.button('Undo')).toBeHidden();

  await competition.api('PATCH', '/competition', { registrationStatus: 'CLOSED' });
  await expect(ida.page.getByText('Registration is closed')).toBeVisible();
  await expect(ida.group('Entries').getByRole('listitem')).toHaveCount(2);
  await expect(ida.group('Entries').getByRole('button')).toHaveCount(0);
});

test('an admin adds a dancer with two partners after the close; the dancer changes one', async ({
  page,
  competition,
  device,
  server,
}) => {
  await openRegistration(competition);
  await competition.addEvent('Gold Nightclub Salsa', 2);
  await competition.api('PATCH', '/competition', { registrationStatus: 'CLOSED' });
  await competition.signIn(page, 'admin');
  const email = `sam@${competition.slug}.test`;
  const admin = new Dancer(page);
  await page.goto('/admin/competitors/add-competitor');
  await admin.introduce('Sam Ito', email, admin.group('The dancer'));
  await page.getByLabel('Lead', { exact: true }).check();
  await page.getByLabel('Partner’s name').fill('zoe follow101');
  await page.getByRole('button', { name: 'Zoë Follow101' }).click();
  await admin.pick('Bronze', ['Standard Tango']);
  await admin.button('Add another partner or role').click();
  const second = admin.group('Partnership 2');
  await second.getByLabel('Follow', { exact: true }).check();
  await admin.button('None yet (TBA)').click();
  await expect(second.getByLabel('Bronze Standard Tango')).toBeDisabled();
  await admin.pick('Bronze', ['Latin Jive'], second);
  await expectAccessible(page);
  await admin.button('Add dancer').click();
  await expect(page.getByText('Added Sam Ito: 2 events')).toBeInViewport();
  await expect(page.getByLabel('First name')).toBeEmpty();

  await competition.api('PATCH', '/competition', { registrationStatus: null });
  const sam = new Dancer(await device(PHONE));
  const told = await mailedLink(server.outbox, email);
  expect(told.text).toMatch(/An organizer.*Bronze Standard Tango/s);
  await sam.follow(told.link, 'Sign in');
  await sam.button('Change partner').tap();
  await sam.page.getByLabel('Partner’s name').fill('follow102');
  await sam.page.getByRole('button', { name: 'Zoë Follow102' }).tap();
  await expect(sam.page.getByText('no address for Zoë Follow101 and Zoë Follow102')).toBeVisible();
  await expectUsable(sam.page);
  await sam.button('Save').tap();
  await expect(sam.group('Leading Zoë Follow102')).toContainText('Bronze Standard Tango');
  await expect(sam.group('Following, partner TBA')).toContainText('Bronze Latin Jive');

  await sam.button('Edit details').tap();
  await sam.page.getByLabel('Latin level').selectOption('Bronze');
  await sam.button('Save').tap();
  await expect(sam.group('Details')).toContainText('LevelsBronze Latin');
});

test('a form begun before signing in has its gaps filled', async ({
  page,
  competition,
  device,
  server,
}) => {
  await openRegistration(competition);
  const noor = await signUp(await device(LAPTOP), server);
  await page.goto('/register');
  await page.getByLabel('First name').fill('Noor');
  await page.getByLabel('Latin level').selectOption('Bronze');
  await page.goto('/login?redirect=/register');
  await signInAs(page, noor);
  await expect(page.getByLabel('Last name')).toHaveValue('Haddad');
  await expect(page.getByLabel('Email')).toHaveValue(noor.email);
  await expect(page.getByLabel('Latin level')).toHaveValue('Bronze');
});

test('a mailed link keeps a password that is typed on its page', async ({
  page,
  competition,
  device,
  server,
}) => {
  const mc = await competition.addStaff('mc');
  await competition.api('POST', '/sign-in-links', { email: mc.email });
  const phone = await device(PHONE);
  await phone.goto((await mailedLink(server.outbox, mc.email)).link);
  await phone.getByLabel('Current password').fill(mc.password);
  await expectUsable(phone);
  await new Dancer(phone).button('Sign in').tap();
  await expect(phone).toHaveURL('/updateEntries');

  await page.goto('/login?redirect=/updateEntries');
  await signInAs(page, mc);
  await expect(page.getByText(`Signed in as ${mc.email}`)).toBeVisible();
});
