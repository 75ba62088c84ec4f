import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { createInvitation } from '../invitations/invitation-changes';
import { addListing, addProjectListing, addPublicListing } from '../testing/test-listings';
import { setUpSite } from '../testing/test-site';
import { sendDueEmails } from './email-alerts';

let mails = [];
let isMailDown = false;

const smtp = new SMTPServer({
  authOptional: true,
  disableReverseLookup: true,
  disabledCommands: ['STARTTLS'],
  onRcptTo: (_address, _session, done) => done(isMailDown ? new Error('Try later') : undefined),
  async onData(stream, { envelope }, done) {
    const message = (await text(stream)).replace(/=\r\n/g, '').replaceAll('=3D', '=');
    mails.push({ to: envelope.rcptTo.map(({ address }) => address), message });
    done();
  },
});

const variables = { PUBLIC_URL: 'https://panel.example.com/' };
beforeAll(async () => {
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  variables.SMTP_URL = `smtp://127.0.0.1:${smtp.server.address().port}`;
});
afterAll(() => new Promise((closed) => smtp.close(closed)));

const site = setUpSite(variables);

const feed = async (account) => (await site.call(account, 'GET /api/notifications')).body;
const inquire = (propertyId) =>
  site.call(null, 'POST /api/enquiries', {
    propertyId,
    name: 'Test Visitor',
    email: 'visitor@example.com',
    phone: '0501234567',
    message: 'Is it free?',
  });

async function newAgent(name, preferences = {}) {
  await site.addAccount(name, 5);
  await site.call(name, 'PUT /api/profile', preferences);
  await sendDueEmails(site.app);
  mails = [];
}

it('tells the agent, and nobody else, of each review, inquiry and invitation', async () => {
  const { id } = await addProjectListing(site, { name: 'Unit 4' });
  await site.call('developer', `PUT /api/property/developer/approve/${id}`);
  await site.call('admin', `PUT /api/property/status/${id}`, { id: 1 });
  const inquiry = (await inquire(id)).body;
  await site.call('admin', `PUT /api/property/reject/${id}`, { reason: 'Sold' });
  const invitationId = await createInvitation(site.db, {
    agencyId: site.ids.agency,
    agentId: site.ids.agent,
  });

  const { unread, latest } = await feed('agent');
  expect(unread).toBe(5);
  expect(latest).toMatchObject([
    { kind: 'invitation', subjectId: invitationId, subjectName: 'Test agency' },
    { kind: 'admin-reject', subjectId: id, subjectName: 'Unit 4', detail: 'Sold' },
    { kind: 'inquiry', subjectId: inquiry.id, detail: 'Test Visitor' },
    { kind: 'admin-approve' },
    { kind: 'developer-approve' },
  ]);
  expect(await feed('agent2')).toEqual({ unread: 0, latest: [] });

  await site.call('agent', 'PUT /api/notifications/read', { upTo: latest[1].id });
  expect((await feed('agent')).unread).toBe(1);
});

it("emails a rejection once, with its reason and link, and keeps a name's line break out of the headers", async () => {
  await newAgent('mailed');
  const { id } = await addListing(site, { name: 'Loft $&\r\nBcc: other@example.com' }, 'mailed');
  await site.call('admin', `PUT /api/property/reject/${id}`, { reason: 'Blurred photos' });
  await Promise.all([sendDueEmails(site.app), sendDueEmails(site.app)]);

  expect(mails.map(({ to }) => to)).toEqual([['mailed@example.com']]);
  const [headers] = mails[0].message.split('\r\n\r\n');
  expect(headers).toContain('Subject: An admin rejected Loft $&');
  expect(headers).not.toMatch(/^Bcc/m);
  expect(mails[0].message).toContain('Blurred photos');
  expect(mails[0].message).toContain(
    `https://panel.example.com/dashboard?section=admin-reviewed&tab=rejected&edit=${id}`,
  );
});

it.each([
  ['noemail', { emailAlerts: false }, ['inquiry', 'admin-approve'], 0],
  ['resting', { dnd: true }, ['inquiry', 'admin-approve'], 0],
  ['leadsonly', { propertyUpdates: false }, ['inquiry'], 1],
])('follows the preferences of %s', async (name, preferences, kinds, emails) => {
  await newAgent(name, preferences);
  await inquire((await addPublicListing(site, {}, name)).id);
  await sendDueEmails(site.app);
  expect((await feed(name)).latest.map(({ kind }) => kind)).toEqual(kinds);
  expect(mails).toHaveLength(emails);
});

it('approves while the mail server is down, and sends the email once it is due again', async () => {
  await newAgent('delayed');
  isMailDown = true;
  expect((await addPublicListing(site, {}, 'delayed')).listingStatus.id).toBe(1);
  await sendDueEmails(site.app);
  isMailDown = false;
  expect(mails).toEqual([]);

  await site.db
    .updateTable('notifications')
    .set({ emailDueAt: new Date().toISOString() })
    .where('emailDueAt', 'is not', null)
    .execute();
  await sendDueEmails(site.app);
  expect(mails).toHaveLength(1);
});

it("writes an email in its reader's language", async () => {
  await newAgent('arabic', { emailAlerts: true, languagePreference: 'ar' });
  await createInvitation(site.db, { agencyId: site.ids.agency, agentId: site.ids.arabic });
  await sendDueEmails(site.app);
  const [, encoded] = mails[0].message.split('\r\n\r\n');
  expect(Buffer.from(encoded, 'base64').toString()).toContain('دعوة للانضمام من Test agency');
});
