import { runDueJobs } from '../../platform/jobs/job-worker';
import { addMember, joinFirm } from '../../testing/test-firms';
import { setUpMail } from '../../testing/test-mail';
import { PASSWORD, setUpSite } from '../../testing/test-site';
import { readAddresses } from './invite-many';

it.each([
  'a@example.com\r\nb@example.com\r\n\r\n',
  ' A@Example.com, b@example.com,a@example.com',
  '"Ali, A." <a@example.com>; B Name <b@example.com>;',
  'A Name\ta@example.com\nB Name\tmailto:b@example.com\u200f',
  'a@example.com، b@example.com',
])('reads the addresses of %j', (pasted) => {
  expect(readAddresses(pasted)).toEqual(['a@example.com', 'b@example.com']);
});

it.each([
  ['a@example.com\nb@example', '"b@example" is not'],
  ['a@example.com, b.example.com', '"b.example.com" is not'],
  ['a@example.com\nB Name', '"B Name" is not'],
  [Array.from({ length: 101 }, (_, index) => `a${index}@example.com`).join(' '), 'At most 100'],
])('refuses a list with a fault, and names it: %#', (pasted, message) => {
  expect(() => readAddresses(pasted)).toThrow(message);
});

const tools = (site) => ({
  invite: async (emails, role?) =>
    (await site.call('agency', 'PUT /api/agency/invited', { emails, role })).body,
  open: (action, token) =>
    site.call(null, `POST /api/auth/invitation/${action}`, {
      token,
      name: 'New',
      password: PASSWORD,
    }),
  states: async () =>
    Object.fromEntries(
      (await site.call('agency', 'GET /api/agency/invited')).body.map(({ email, state }) => [
        email.split('@')[0],
        state,
      ]),
    ),
});

describe('without mail', () => {
  const site = setUpSite();
  const { invite, open, states } = tools(site);
  const tokenFor = async (name, role?) =>
    (await invite(`${name}@example.com`, role))[0].link.split('#')[1];

  it('gives a link only for an address that has no account', async () => {
    await joinFirm(site, 'agent2');
    const outcomes = await invite(
      ['first', 'agent', 'agent2', 'admin'].map((name) => `${name}@example.com`).join(),
    );
    expect(outcomes.map(({ outcome, link }) => [outcome, link])).toEqual([
      ['link', expect.stringMatching(/^\/join#[\w-]{43}$/)],
      ['asked', null],
      ['member', null],
      ['unavailable', null],
    ]);
  });

  it('lets the newest link in once, with the role that it was given', async () => {
    const [older, token] = [await tokenFor('first'), await tokenFor('first', 'coordinator')];
    expect(
      JSON.stringify(await site.db.selectFrom('invitationLinks').selectAll().execute()),
    ).not.toContain(token);
    expect((await open('accept', older)).status).toBe(410);
    expect((await open('read', token)).body).toEqual({
      email: 'first@example.com',
      agencyName: 'Test agency',
    });

    const answers = await Promise.all([open('accept', token), open('accept', token)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 410]);
    const { body } = await site.call(null, 'POST /api/auth/signin', {
      email: 'first@example.com',
      password: PASSWORD,
    });
    expect(body.profile.agencyId).toBe(site.ids.agency);
    expect((await site.call('agency', 'GET /api/agency')).body.members[0]).toMatchObject({
      name: 'New',
      role: 'coordinator',
    });
  });

  it.each([
    ['removed', (id) => site.call('agency', `POST /api/agency/team/${id}/remove`)],
    ['demoted', (id) => site.call('agency', `PATCH /api/agency/team/${id}`, { role: 'agent' })],
    [
      'deactivated',
      (id) => site.call('admin', `PUT /api/admin/accounts/${id}/active`, { isActive: false }),
    ],
  ])('takes no link from a manager who has been %s', async (name, change) => {
    const id = await addMember(site, name, { role: 'manager' });
    const [{ link }] = (
      await site.call(name, 'PUT /api/agency/invited', {
        emails: 'own@example.com',
        role: 'manager',
      })
    ).body;
    await change(id);
    expect((await open('accept', link.split('#')[1])).status).toBe(410);
  });

  it('takes no link that expired, was declined or withdrawn, or whose address has since got an account', async () => {
    const tokens = {};
    for (const name of ['late', 'declining', 'taken', 'withdrawn'])
      tokens[name] = await tokenFor(name);
    await site.db
      .updateTable('invitationLinks')
      .set({ sentAt: '2020-01-01' })
      .where('email', '=', 'late@example.com')
      .execute();
    await open('decline', tokens.declining);
    const sent = (await site.call('agency', 'GET /api/agency/invited')).body;
    await site.call(
      'agency',
      `DELETE /api/agency/invitation-links/${sent.find(({ email }) => email.startsWith('withdrawn')).id}`,
    );
    await site.addAccount('taken', 1);

    const statuses = [];
    for (const token of Object.values(tokens)) statuses.push((await open('accept', token)).status);
    expect(statuses).toEqual([410, 410, 409, 410]);
    expect(await states()).toEqual({
      agent: 'waiting',
      late: 'expired',
      declining: 'declined',
      taken: 'waiting',
    });
  });
});

describe('with mail', () => {
  const mail = setUpMail();
  const site = setUpSite(mail.variables);
  const { invite, open } = tools(site);

  it("emails each their own link in the site's name, and shows the manager none", async () => {
    await site.call('admin', 'PUT /api/admin/brand', { name: 'Dune, "Homes"' });
    expect(await invite('one@example.com two@example.com')).toMatchObject([
      { outcome: 'emailed', link: null },
      { link: null },
    ]);
    await runDueJobs(site.app);

    expect(mail.received.map(({ to }) => to)).toEqual(['one@example.com', 'two@example.com']);
    const [, { head, body, token }] = mail.received;
    expect(head).toContain('From: "Dune, \\"Homes\\"" <no-reply@panel.example.com>');
    expect(body).toContain(`https://panel.example.com/join#${token}`);
    expect((await open('accept', token)).body.email).toBe('two@example.com');
  });
});

describe('with a mail server that refuses an address', () => {
  const mail = setUpMail();
  const site = setUpSite(mail.variables);

  it('marks that invitation, and tells the managers', async () => {
    await tools(site).invite('nobody@example.com, somebody@example.com');
    await runDueJobs(site.app);
    const { body } = await site.call('agency', 'GET /api/agency/invited');
    expect(body.filter(({ isUndelivered }) => isUndelivered)).toMatchObject([
      { email: 'nobody@example.com' },
    ]);
    expect((await site.call('agency', 'GET /api/notifications')).body.latest).toMatchObject([
      { title: 'The invitation to nobody@example.com could not be delivered' },
    ]);
  });
});
