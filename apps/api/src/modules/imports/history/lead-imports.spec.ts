import { fileForm } from '../../../testing/test-files';
import { addMember } from '../../../testing/test-firms';
import { addPublicListing } from '../../../testing/test-listings';
import { setUpSite } from '../../../testing/test-site';

const site = setUpSite();

const send = (text, fields = {}, account = 'agent') =>
  site.call(account, 'POST /api/imports/leads', fileForm(text, 'leads.csv', 'text/csv', fields));
const stored = () => site.db.selectFrom('inquiries').selectAll().orderBy('id').execute();

beforeEach(() => site.db.deleteFrom('inquiries').execute());

it("reads a CRM's export, stores it once, and tells nobody", async () => {
  const { id, reference } = await addPublicListing(site);
  const bell = async () => (await site.call('agent', 'GET /api/notifications')).body.unread;
  const unread = await bell();
  const file = [
    'Leads, March',
    '',
    'First Name;Last Name;Mobile No;E-mail;Lead Source;Stage;Created On;Listing Ref;Notes',
    `Test;One;501234567;;Bayut;Contacted;14/03/2026 2:30 PM;${reference.toLowerCase()};Wants a view`,
    'ليلى;;-;two@example.com;Referral;Lost;02/04/2026;GONE-1;',
    'ليلى;;-;two@example.com;Referral;Lost;02/04/2026;GONE-1;',
  ].join('\r\n');

  expect((await send(file, { dryRun: 'true' })).body).toMatchObject({
    created: 2,
    unchanged: 1,
    importId: null,
  });
  expect(await stored()).toEqual([]);
  expect((await send(file)).body.message).toBe('Leads added: 2. Already in: 1.');
  expect((await send(file)).body).toMatchObject({ created: 0, importId: null });
  expect(await stored()).toMatchObject([
    {
      name: 'Test One',
      phone: '+971 50 123 4567',
      source: 'portal',
      status: 'IN_PROGRESS',
      createdAt: '2026-03-14T10:30:00.000Z',
      propertyId: id,
      message: 'Wants a view\n(Bayut)',
    },
    {
      name: 'ليلى',
      phone: '',
      source: 'Referral',
      status: 'CLOSED',
      createdAt: '2026-04-01T20:00:00.000Z',
      propertyId: null,
      message: '[GONE-1]',
    },
  ]);
  expect(await bell()).toBe(unread);
});

it('names every fault, and stores nothing unless told to leave those rows out', async () => {
  const file =
    'Name,Phone,Status,Date\nGood,0501234567,,\n,9.71501E+11,Maybe,2099-01-01\nNo contact,,,';
  const { status, body } = await send(file);
  expect([status, await stored()]).toEqual([400, []]);
  expect(body.errors.map(({ row, column }) => `${row} ${column}`)).toEqual([
    '3 status',
    '3 name',
    '3 phone',
    '3 addedOnDate',
    '4 phone',
  ]);
  const corrections = JSON.stringify({ 4: { phone: '055 000 0000' } });
  await send(file, { skipFaultyRows: 'true', corrections });
  expect((await stored()).map(({ name }) => name)).toEqual(['Good', 'No contact']);
});

it('takes a match by hand, and keeps every row of a file that spans several batches', async () => {
  const rows = Array.from(
    { length: 250 },
    (_, at) =>
      `Lead ${at},same@example.com,2026-03-14 10:${String(at % 60).padStart(2, '0')},${Math.floor(at / 60)}`,
  );
  const mapping = JSON.stringify({
    name: 'Who',
    email: 'Reach',
    addedOnDate: 'When',
    message: 'What',
  });
  const file = ['Who,Reach,When,What', ...rows].join('\n');
  const answers = await Promise.all([
    send(file, { mapping }),
    send(file, { mapping, dryRun: 'true' }),
  ]);
  expect(answers[0].body.created).toBe(250);
  expect((await send(file, { mapping })).body.created).toBe(0);
});

it("adds nothing from the site's own export", async () => {
  await send('Name,Phone,Source,Message,Date\nOne,0501234567,Call,=Hello,2026-03-14 10:00');
  const { body } = await site.call('agent', 'GET /api/enquiries/export-csv?timeZone=Asia/Dubai');
  expect((await send(body)).body).toMatchObject({ created: 0, unchanged: 1 });
});

it("gives a manager's rows to the members that they name, and nobody else's", async () => {
  await addMember(site, 'member');
  const file =
    'Name,Phone,Agent Email\nOne,0501234567,member@example.com\nTwo,0501234568,agent@example.com';
  const { body } = await send(file, {}, 'agency');
  await send(file, {}, 'agent2');
  const { member, agency, agent2 } = site.ids;
  expect((await stored()).map(({ agentId }) => agentId)).toEqual([member, agency, agent2, agent2]);
  expect(body.notes).toMatchObject([{ row: 3, column: 'agentEmail' }]);
});

it('undoes an import, but for a lead that has been worked on', async () => {
  const { importId } = (await send('Name,Phone\nOne,0501234567\nTwo,0501234568')).body;
  const [first] = await stored();
  await site.call('agent', `POST /api/enquiries/${first.id}/contacts`, { kind: 'called' });
  const history = await site.call('agent', 'GET /api/imports/leads');
  expect(history.body.content[0]).toMatchObject({ leads: 2, undoable: 1 });
  await site.call('agent', `POST /api/imports/leads/${importId}/undo`);
  expect(await stored()).toMatchObject([{ name: 'One' }]);
});

it('loses no phone, note or budget to another column of its kind', async () => {
  await send(
    [
      'Client Name,Phone,Mobile,Contact,Email,Requirement,Notes,Budget',
      'One,04 321 8765,0501110001,,,2 beds,Has a dog,2m',
      'Two,0501110002,,,two@example.com,,,',
      'Three,,,0501110003,,,,',
    ].join('\n'),
  );
  expect((await site.call('agent', 'GET /api/contacts?q=3218765')).body.content).toMatchObject([
    { name: 'One' },
  ]);
  expect((await stored()).map(({ phone, message }) => [phone, message])).toEqual([
    ['+971 50 111 0001', '2 beds\nNotes: Has a dog\nBudget: 2m'],
    ['+971 50 111 0002', ''],
    ['+971 50 111 0003', ''],
  ]);
});

it('tells two people with one phone apart, and knows a lead whose listing came later', async () => {
  const file =
    'Name,Phone,Ref,Agent Email\nHusband,0501110010,LATER-1,a@example.com\nWife,0501110010,LATER-1,';
  const { body } = await send(file);
  expect([body.created, body.notes.at(-1).column]).toEqual([2, 'agentEmail']);
  await addPublicListing(site, { reference: 'LATER-1' });
  expect((await send(file)).body).toMatchObject({ created: 0, unchanged: 2 });
});

it('asks for the order of dates that can be read either way', async () => {
  const file = 'Name,Phone,Date\nOne,0501234567,5/6/2026';
  expect((await send(file, { dryRun: 'true' })).body.dates).toMatchObject({ basis: 'open' });
  const { status, body } = await send(file);
  expect([status, body.message]).toEqual([400, expect.stringMatching(/5\/6\/2026.* dateOrder /)]);
  expect(await stored()).toEqual([]);

  await send(file, { dateOrder: 'day-first' });
  expect(await stored()).toMatchObject([{ createdAt: '2026-06-04T20:00:00.000Z' }]);
});
