import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { runDueJobs } from '../../platform/jobs/job-worker';
import { createInvitation } from '../firms/invitation-changes';
import {
  addListing,
  addProject,
  addProjectListing,
  addPublicListing,
} from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

let mails = [];
let isMailDown = false;

const smtp = new SMTPServer({
  authOptional: true,
  disableReverseLookup: true,
  disabledCommands: ['STARTTLS'],
  onRcptTo({ address }, _session, done) {
    const responseCode = address.startsWith('gone') ? 550 : isMailDown && 451;
    done(responseCode ? Object.assign(new Error('Not taken'), { responseCode }) : undefined);
  },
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
  await runDueJobs(site.app);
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
  await Promise.all([runDueJobs(site.app), runDueJobs(site.app)]);

  expect(mails.map(({ to }) => to)).toEqual([['mailed@example.com']]);
  const [headers] = mails[0].message.split('\r\n\r\n');
  expect(headers).toContain('Subject: An admin rejected Loft $&');
  expect(headers).not.toMatch(/^Bcc/m);
  expect(mails[0].message).toContain('Blurred photos');
  expect(mails[0].message).toContain(
    `https://panel.example.com/dashboard?section=admin-reviewed&tab=rejected&edit=${id}`,
  );
});

it("gives a lead's phone and message in its email", async () => {
  await newAgent('called', { emailAlerts: true, propertyUpdates: false });
  await inquire((await addPublicListing(site, {}, 'called')).id);
  await runDueJobs(site.app);
  expect(mails[0].message).toContain(
    'Test Visitor\r\n+971 50 123 4567\r\nvisitor@example.com\r\nIs it free?',
  );
});

it.each([
  ['noemail', { emailAlerts: false }, ['inquiry', 'admin-approve'], 0],
  ['resting', { dnd: true }, ['inquiry', 'admin-approve'], 0],
  ['leadsonly', { propertyUpdates: false }, ['inquiry'], 1],
])('follows the preferences of %s', async (name, preferences, kinds, emails) => {
  await newAgent(name, preferences);
  await inquire((await addPublicListing(site, {}, name)).id);
  await runDueJobs(site.app);
  expect((await feed(name)).latest.map(({ kind }) => kind)).toEqual(kinds);
  expect(mails).toHaveLength(emails);
});

it('approves while the mail server is down, and sends the email once it is due again', async () => {
  await newAgent('delayed');
  isMailDown = true;
  expect((await addPublicListing(site, {}, 'delayed')).listingStatus.id).toBe(1);
  await runDueJobs(site.app);
  isMailDown = false;
  expect(mails).toEqual([]);

  await site.db.updateTable('jobs').set({ dueAt: new Date().toISOString() }).execute();
  await runDueJobs(site.app);
  expect(mails).toHaveLength(1);
});

it("writes an email in its reader's language", async () => {
  await newAgent('arabic', { emailAlerts: true, languagePreference: 'ar' });
  await createInvitation(site.db, { agencyId: site.ids.agency, agentId: site.ids.arabic });
  await runDueJobs(site.app);
  const [, encoded] = mails[0].message.split('\r\n\r\n');
  expect(Buffer.from(encoded, 'base64').toString()).toContain('دعوة للانضمام من Test agency');
});

it('shows a refused mailbox to admins, and holds back nobody else', async () => {
  await newAgent('gone');
  await newAgent('present');
  await addPublicListing(site, {}, 'gone');
  await addPublicListing(site, {}, 'present');
  await runDueJobs(site.app);

  expect(mails.map(({ to }) => to)).toEqual([['present@example.com']]);
  expect((await site.call('admin', 'GET /api/admin/jobs')).body.content).toMatchObject([
    { title: 'Email alert', nextTryAt: null, lastError: expect.stringMatching(/^gone@.*550/) },
  ]);
});

it("tells an agency of an agent's answer, with a title in the reader's language and a link", async () => {
  await newAgent('joiner');
  const id = await createInvitation(site.db, {
    agencyId: site.ids.agency2,
    agentId: site.ids.joiner,
  });
  await site.call(
    'joiner',
    `PUT /api/admin/agent_agency_rs/update-status?relationshipId=${id}&status=ACCEPTED`,
  );
  await runDueJobs(site.app);

  expect((await feed('agency2')).latest).toMatchObject([
    { title: 'Test joiner joined your team', link: '?section=brokerage&tab=members' },
  ]);
  expect(mails.at(-1).message).toContain('https://panel.example.com/desk?section=brokerage');
  const arabic = await site.call('agency2', 'GET /api/notifications', undefined, {
    headers: { 'accept-language': 'ar' },
  });
  expect(arabic.body.latest[0].title).toBe('انضم \u2068Test joiner\u2069 إلى فريقك');
});

it('tells a developer why their project was rejected', async () => {
  const id = await addProject(site, { name: 'Quay & Co', statusId: 8 });
  await site.call('admin', `PUT /api/project/reject/${id}`, { version: 1, reason: 'No plans' });
  expect((await feed('developer')).latest[0]).toMatchObject({
    title: 'An admin rejected Quay & Co',
    link: '?section=projects&q=Quay+%26+Co',
    detail: 'No plans',
  });
});
