import { LISTED, sendList, unList } from '../../../testing/test-compliance';
import { moveDeal } from '../../../testing/test-deals';
import { fileForm } from '../../../testing/test-files';
import { addMember } from '../../../testing/test-firms';
import { setUpSite } from '../../../testing/test-site';

const site = setUpSite();

const send = async (lines, fields = {}, account = 'agent', name = 'export.csv') => {
  const content = Array.isArray(lines) ? lines.join('\n') : lines;
  return (
    await site.call(account, 'POST /api/imports/leads', fileForm(content, name, 'text/csv', fields))
  ).body;
};
const undo = async ({ importId }, account = 'agent') =>
  (await site.call(account, `POST /api/imports/leads/${importId}/undo`)).body;
const all = (table) =>
  site.db
    .selectFrom(table)
    .selectAll()
    .orderBy(table === 'requirements' ? 'inquiryId' : 'id')
    .execute();

beforeAll(() => addMember(site, 'member'));
beforeEach(async () => {
  for (const table of ['deals', 'inquiries', 'people', 'notifications'])
    await site.db.deleteFrom(table).execute();
});

it("reads an advertiser's download, a phone's cards and a lead's title", async () => {
  const download =
    'id\tcreated_time\tcampaign_name\tplatform\twhen?\tfull_name\tphone_number\nl:1\t2026-02-03T21:00:00-08:00\tSpring\tig\tsoon\tنور\tp:+971502220001';
  await send(Buffer.from(`\uFEFF${download}`, 'utf16le'));
  const card = [
    'BEGIN:VCARD',
    'N;ENCODING=QUOTED-PRINTABLE:Test;=D8=B9=D9=84=',
    '=D9=8A;;;',
    'TEL;HOME:04 321 8765',
    'item1.TEL;CELL:050 222',
    '  0002',
    'END:VCARD',
  ];
  await send(card, {}, 'agent', 'phone.vcf');
  await send(['Lead Name,First Name,Last Name,Phone', 'Villa wanted,Omar,Test,971502220003.0']);
  await send(['Full Name,Last Name,Phone', 'Sara Test,Test,0502220004 / 0552220004']);
  expect(await all('inquiries')).toMatchObject([
    {
      name: 'نور',
      source: 'Instagram',
      campaign: 'Spring',
      message: 'when?: soon',
      createdAt: '2026-02-04T05:00:00.000Z',
    },
    { name: 'علي Test', phone: '+971 50 222 0002' },
    { name: 'Omar Test', phone: '+971 50 222 0003', message: 'Lead Name: Villa wanted' },
    { name: 'Sara Test' },
  ]);
  expect((await all('people')).map(({ phones }) => JSON.parse(phones).length)).toEqual([
    1, 2, 1, 2,
  ]);
});

it('asks once about each value that it does not know, and leaves out a column when told to', async () => {
  const file = [
    'Name,Phone,Status,Lead Owner,Source,Score',
    'One,0502220001,Nurture,Sam,Expo,7',
    'Two,0502220002,nurture,Sam,Expo,8',
  ];
  expect((await send(file, {}, 'agency')).errors).toMatchObject([{ row: 2, column: 'status' }]);
  const answers = {
    status: { Nurture: 'IN_PROGRESS' },
    agentEmail: { Sam: String(site.ids.member) },
    source: { Expo: 'walk-in' },
  };
  const { questions } = await send(
    file,
    { answers: JSON.stringify(answers), leftOut: '["Score"]' },
    'agency',
  );
  expect(questions.map(({ column, rows }) => [column, rows])).toEqual([
    ['status', 2],
    ['agentEmail', 2],
    ['source', 2],
  ]);
  expect((await all('inquiries'))[0]).toMatchObject({
    status: 'IN_PROGRESS',
    agentId: site.ids.member,
    source: 'walk-in',
    message: 'Status: Nurture',
    isUnreached: 0,
  });
});

it('makes a task of a follow-up and a requirement of wishes, and undoes them too', async () => {
  const result = await send([
    'Name,Phone,Follow-up,Budget,Beds,Areas,Tags,Nationality',
    'One,0502220001,2099-03-14,1-2M,2+,JVC,"VIP, Cash",Indian',
  ]);
  expect(await all('tasks')).toMatchObject([
    { kind: 'follow-up', dueAt: '2099-03-14T05:00:00.000Z' },
  ]);
  expect(await all('requirements')).toMatchObject([
    {
      purpose: 'buy',
      minBudget: 1e6,
      maxBudget: 2e6,
      minBeds: 2,
      maxBeds: null,
      areaIds: expect.stringMatching(/^\[\d+\]$/),
    },
  ]);
  expect(await all('people')).toMatchObject([{ tags: '["VIP","Cash"]', nationality: 'Indian' }]);
  expect((await undo(result)).removed).toBe(1);
  for (const table of ['tasks', 'requirements', 'people', 'importedRows'])
    expect(await all(table)).toEqual([]);
});

it('takes off a client what an undone file added, but not a wish to be left alone', async () => {
  await send(['Record ID,Name,Phone,Tags,Message', '7,One,0502220001,VIP,A villa']);
  const [before] = await all('people');
  const header = 'Record ID,Name,Phone,Email,Tags,Nationality,Do Not Contact,Message';
  const files = [
    '8,One,0502220001 / 0552220001,one@example.com,Cash,Indian,Yes,A flat',
    '7,One,0502220001 / 0552220001,,Cash,Indian,Yes,A villa',
  ];
  for (const row of files) {
    const result = await send([header, row]);
    expect(await all('people')).toMatchObject([{ tags: '["VIP","Cash"]', nationality: 'Indian' }]);
    await undo(result);
    expect(await all('people')).toEqual([
      { ...before, doNotContact: 1, latest: expect.any(Number) },
    ]);
    // Or an erasure by the file's number would find this client.
    expect(await site.db.selectFrom('personKeys').select('key').execute()).toEqual([
      { key: '+971 50 222 0001' },
    ]);
  }
});

it("keeps an undone file's details while a later file has the client, and no longer", async () => {
  const header = 'Record ID,Name,Phone,Tags,Message';
  await send([header, '7,0502220001,0502220001,,A villa']);
  const first = await send([header, '8,Wrong,0502220001,Cash,A flat']);
  const second = await send([header, '7,0502220001,0502220001,Cash,A villa']);
  await undo(first);
  expect(await all('people')).toMatchObject([{ name: 'Wrong', tags: '["Cash"]' }]);
  await undo(second);
  expect(await all('people')).toMatchObject([{ name: '0502220001', tags: '[]' }]);
});

it("never takes a client's last phone with an undone file", async () => {
  const header = 'Record ID,Name,Phone';
  await send([header, '7,One,0502220001']);
  const result = await send([header, '7,One,0502220001 / 0552220001']);
  const [{ id }] = await all('people');
  await site.call('agent', `PATCH /api/contacts/${id}`, { phones: ['0552220001'] });
  await undo(result);
  expect(await all('people')).toMatchObject([{ phones: '["+971 55 222 0001"]' }]);
});

it('leaves on a client what somebody has changed since the undone file', async () => {
  await send(['Name,Phone,Message', 'One,0502220001,A villa']);
  const result = await send(['Name,Phone,Nationality,Message', 'One,0502220001,Indian,A flat']);
  const [{ id }] = await all('people');
  await site.call('agent', `PATCH /api/contacts/${id}`, { nationality: 'Irish', tags: ['Cash'] });
  await undo(result);
  expect(await all('people')).toMatchObject([{ tags: '["Cash"]', nationality: 'Irish' }]);
});

it('keeps a correction made here, and takes from a later export only what it changed', async () => {
  const header = 'Record ID,Name,Phone,Email,Status';
  await send([header, '7,Typo,0502220001,,New']);
  const [{ personId }] = await all('inquiries');
  await site.call('agent', `PATCH /api/contacts/${personId}`, {
    name: 'Right',
    phones: ['0502220009'],
  });
  expect(await send([header, '7,Typo,0502220001,,New'])).toMatchObject({ created: 0, updated: 0 });

  const later = await send([header, '7,Typo,0502220001,one@example.com,Lost']);
  expect(await all('inquiries')).toMatchObject([
    { name: 'Right', email: 'one@example.com', status: 'CLOSED' },
  ]);
  expect(await undo(later)).toEqual({ removed: 0, reverted: 1 });
  expect(await all('inquiries')).toMatchObject([{ name: 'Right', email: '', status: 'NEW' }]);
  expect((await send([header, '7,Of Another System,0502220005,,New'])).created).toBe(1);
});

it("keeps an owner's units with no lead, and lists one with its papers", async () => {
  const file = [
    'Owner,Mobile,Building,Unit No,Community,Beds,Size (sqm),Title Deed,View',
    'Owner One,0502220001,Quay Tower,101,JVC,Studio,50,77/2020,Pool',
    'Owner One,0502220001,Quay Tower,102,JVC,2,,,',
  ];
  const result = await send(file, { kind: 'owners' });
  expect(await send(file, { kind: 'owners' })).toMatchObject({ created: 0, unchanged: 2 });
  const [[owner, another], leads] = [await all('people'), await all('inquiries')];
  expect([another, leads]).toEqual([undefined, []]);
  const { units } = (await site.call('agent', `GET /api/contacts/${owner.id}/page`)).body;
  expect(units).toMatchObject([{ number: '101', beds: 0, size: 538.2 }, { number: '102' }]);

  const list = () =>
    site.call('agent', `POST /api/units/${units[0].id}/listing`, {
      purpose: 'rent',
      amount: 60_000,
    });
  const { id } = (await list()).body;
  expect((await list()).status).toBe(409);
  expect((await site.call('agent', `GET /api/property/${id}/private`)).body).toMatchObject({
    contactId: owner.id,
    listingName: expect.stringMatching(/^Studio in Quay Tower/),
    unitNumber: '101',
    titleDeedNumber: '77/2020',
    privateNotes: 'View: Pool',
  });
  expect((await undo(result)).removed).toBe(1);
});

it('brings deals in with their dates, and makes no money fall due that the file does not call unpaid', async () => {
  const file = (stage) => [
    'Deal ID,Client,Phone,Building,Unit,Deal Type,Stage,Price,Commission,Paid,Close Date,Agent',
    '1,One,0502220001,Quay Tower,1,Sale,Closed Won,"1,234,567","25,000",,14/03/2025,member@example.com',
    '2,Two,0502220002,Quay Tower,2,Rent,Won,80k,5%,No,02/04/2025,member@example.com',
    `3,,,Quay Tower,3,Sale,${stage},2m,2%,,05/04/2025,`,
  ];
  const deals = { kind: 'deals' };
  expect((await send(file('Agreed'), deals, 'member')).message).toMatch(/only a manager/);
  const first = await send(file('Agreed'), deals, 'agency');
  expect(await all('deals')).toMatchObject([
    {
      kind: 'resale',
      wonOn: '2025-03-14',
      paidOn: '2025-03-14',
      feeFils: 2_500_000,
      agentId: site.ids.member,
    },
    { kind: 'lease', wonOn: '2025-04-02', paidOn: null, feeFils: 400_000 },
    { stage: 'agreed', closedOn: null, inquiryId: null },
  ]);
  const later = await send(file('Won'), deals, 'agency');
  expect(later).toMatchObject({ created: 0, updated: 1, unchanged: 2 });
  expect(await all('instalments')).toMatchObject([{ amountFils: 400_000, dueOn: '2025-04-02' }]);
  expect([await all('earnings'), await all('notifications')]).toEqual([[], []]);

  await undo(later, 'agency');
  expect((await all('deals'))[2]).toMatchObject({ stage: 'agreed', paidOn: null });
  expect((await undo(first, 'agency')).removed).toBe(3);
  expect(await all('people')).toEqual([]);
});

it('closes an open deal from a later file with no ids, and adds the next one on the same home', async () => {
  const deal = (cells) =>
    send(
      ['Client,Phone,Building,Unit,Stage,Rent,Close Date', `One,0502220001,Quay Tower,1,${cells}`],
      { kind: 'deals' },
    );
  await deal('Offer,80000,');
  await deal('Won,78000,2024-03-14');
  await deal('Won,82000,2025-03-14');
  expect(await all('deals')).toMatchObject([
    { price: 78_000, wonOn: '2024-03-14' },
    { price: 82_000 },
  ]);
});

it('gives somebody who is already in the phone and email that a second file adds', async () => {
  await send(['Name,Phone', 'One,0502220001']);
  const fuller = ['Name,Phone,Email', 'One,0502220001 / 0552220001,one@example.com'];
  expect(await send(fuller)).toMatchObject({ created: 0, updated: 1 });
  expect(await send(fuller)).toMatchObject({ created: 0, updated: 0 });
  expect(await all('people')).toMatchObject([
    { phones: '["+971 50 222 0001","+971 55 222 0001"]', emails: '["one@example.com"]' },
  ]);
});

it.each([
  [
    'Zoho',
    'Record Id,Lead Owner,Lead Name,First Name,Last Name,Phone,Mobile,Lead Source,Lead Status,Created Time,Tag,Email Opt Out',
    'zcrm_1,Sam,Omar Test,Omar,Test,,0502220001,Facebook,Contact in Future,2026-03-14 10:00:00,VIP,false',
  ],
  [
    'PropSpace',
    'Ref,Type,Status,Sub Status,First Name,Last Name,Mobile No,Category,Location,Beds,Source,Agent 1,Enquiry Date',
    'AB-L-1,Tenant,Open,In progress,Omar,Test,0502220001,Apartment,JVC,1,Facebook,Sam,14-03-2026 10:00',
  ],
])('reads the headers of %s with no mapping', async (_system, ...file) => {
  await send(file);
  expect(await all('inquiries')).toMatchObject([
    {
      name: 'Omar Test',
      phone: '+971 50 222 0001',
      source: 'Facebook',
      status: 'IN_PROGRESS',
      createdAt: '2026-03-14T06:00:00.000Z',
    },
  ]);
});

it("gives an owner's units to their export, and erases them with the owner", async () => {
  await send(
    ['Owner,Mobile,Building,Unit', 'Owner One,0502220001,Quay Tower,101'],
    { kind: 'owners' },
    'agency',
  );
  const ask = (what) =>
    site.call('agency', `POST /api/agency/people/${what}`, { phone: '0502220001' });
  expect(JSON.stringify((await ask('export')).body)).toContain('Quay Tower');
  await ask('erase');
  expect([await all('units'), await all('importedRows')]).toEqual([[], []]);
});

it('keeps a commission unpaid, and its day, through later files and their undoing', async () => {
  const deal = (cells) =>
    send(['Deal ID,Building,Unit,Price,Paid,Stage,Close Date', `1,Quay Tower,1,2m,No,${cells}`], {
      kind: 'deals',
    });
  const unpaid = [{ stage: 'won', closedOn: '2025-03-14', paidOn: null }];
  await deal('Agreed,');
  await deal('Won,2025-03-14');
  expect(await all('deals')).toMatchObject(unpaid);
  await undo(await deal('Agreed,'));
  expect(await all('deals')).toMatchObject(unpaid);
  expect(await all('instalments')).toMatchObject([{ dueOn: '2025-03-14' }]);
});

it('wins no deal that is on hold or needs a sign-off, and goes on with the other rows', async () => {
  const deals = (stage) =>
    send(
      [
        'Deal ID,Client,Phone,Building,Unit,Price,Stage,Close Date',
        `1,${LISTED},0502220001,Quay Tower,1,2m,${stage},2025-03-14`,
        `2,Odile Farrow,0502220002,Quay Tower,2,2m,${stage},2025-03-14`,
      ],
      { kind: 'deals' },
      'agency',
    );
  const stages = async () => (await all('deals')).map(({ stage }) => stage);
  await sendList(site, unList());
  await deals('Offer');
  await site.call('agency', 'PUT /api/compliance', { requiresSignOff: true });
  expect((await deals('Won')).updated).toBe(0);
  expect(await stages()).toEqual(['offer', 'offer']);

  await site.call('agency', 'PUT /api/compliance', { requiresSignOff: false });
  const { notes } = await deals('Won');
  expect(notes[0]).toMatchObject({ row: 2, message: expect.stringContaining('on hold') });
  expect(await stages()).toEqual(['offer', 'won']);
  await site.db.deleteFrom('sanctionLists').execute();
});

it("takes back a later file's source, and the email that it gave the client", async () => {
  const header = 'Record ID,Name,Phone,Email,Source';
  await send([header, '7,One,0502220001,,Walk-in']);
  await undo(await send([header, '7,One,0502220001,wrong@example.com,Website']));
  expect(await all('inquiries')).toMatchObject([{ source: 'walk-in', email: '' }]);
  expect(await all('people')).toMatchObject([{ emails: '[]' }]);
});

it('does not take two people for one by a row number and a filler email', async () => {
  await send(['Record ID,Name,Phone,Email', '1,One,0502220001,noemail@example.com']);
  await send(['Record ID,Name,Phone,Email', '1,Two,0502220002,noemail@example.com']);
  expect(await all('inquiries')).toMatchObject([{ name: 'One' }, { name: 'Two' }]);
});

it("adds the unit of a colleague's client once, and changes it no more", async () => {
  await addMember(site, 'colleague');
  const owners = (account, cells) =>
    send(
      ['Record ID,Owner,Mobile,Building,Unit,Beds', `1,Owner One,0502220001,Quay Tower,${cells}`],
      { kind: 'owners' },
      account,
    );
  await owners('colleague', '101,1');
  await owners('member', '102,1');
  expect(await owners('member', '102,2')).toMatchObject({ created: 0, updated: 0 });
  expect(await all('units')).toMatchObject([{ number: '101' }, { number: '102', beds: 1 }]);
  expect(await all('people')).toMatchObject([{ agentId: site.ids.colleague }]);
});

it('leaves a deal won that was won here, when a file lags behind', async () => {
  const deal = (stage) =>
    send(['Deal ID,Building,Unit,Price,Stage', `1,Quay Tower,1,2m,${stage}`], { kind: 'deals' });
  await deal('Offer');
  await moveDeal(site, (await all('deals'))[0], 'won');
  expect((await deal('Agreed')).updated).toBe(0);
  expect(await all('deals')).toMatchObject([{ stage: 'won' }]);
});
