import Papa from 'papaparse';
import { addInquiry, addLead, LEAD } from '../../testing/test-inquiries';
import { addListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';
import { dayBounds, lastWeeks } from './local-days';

const get = async (site, path, query = {}, account = 'agent') =>
  (await site.call(account, `GET /api/enquiries/${path}?${new URLSearchParams(query)}`)).body;
const shifted = (time, minutes) => new Date(Date.parse(time) + minutes * 60_000).toISOString();

describe('adding a lead', () => {
  const site = setUpSite();
  const add = (fields, account = 'agent') =>
    site.call(account, 'POST /api/enquiries/leads', { ...LEAD, ...fields });

  it.each([
    ['call', 'IN_PROGRESS'],
    ['walk-in', 'IN_PROGRESS'],
    ['whatsapp', 'NEW'],
    ['portal', 'NEW'],
    ['website', 'NEW'],
  ])('one from %s starts as %s, and needs no property', async (source, status) => {
    const { body } = await add({ source });
    expect(body).toMatchObject({ source, status, email: '', propertyId: null, propertyName: '' });
    expect((await get(site, 'search', { source })).content).toMatchObject([{ id: body.id }]);
  });

  it("takes the agent's own listing, public or not, and nobody else's", async () => {
    const { id: propertyId, name } = await addListing(site);
    expect((await add({ propertyId })).body.propertyName).toBe(name);
    expect((await add({ propertyId }, 'agent2')).body.errors).toMatchObject([
      { field: 'propertyId' },
    ]);
  });

  it.each([
    [{ phone: ' ' }, 'phone'],
    [{ phone: '05' }, 'phone'],
    [{ email: 'nobody' }, 'email'],
    [{ source: 'pigeon' }, 'source'],
    [{ name: 'x'.repeat(121) }, 'name'],
  ])('refuses %j', async (fields, field) => {
    expect((await add(fields)).body.errors).toMatchObject([{ field }]);
  });
});

describe('a repeat contact', () => {
  const site = setUpSite();
  let first;

  beforeAll(async () => {
    first = await addInquiry(site, { phone: '+971501234567', email: 'Sam@Example.com' });
  });

  it.each([
    { phone: '050 123 4567' },
    { phone: '00971-50-1234567' },
    { phone: '971501234567' },
    { phone: '+971 (0)50 123 4567' },
    { phone: '٠٥٠١٢٣٤٥٦٧' },
    { phone: '\u202a+971 50 123 4567\u202c' },
    { phone: '05', email: 'sam@EXAMPLE.com' },
  ])('is found by %j, by its owner alone', async (query) => {
    expect(await get(site, 'same-contact', query)).toMatchObject({ items: [{ id: first }] });
    expect((await get(site, 'same-contact', query, 'agent2')).total).toBe(0);
  });

  it('is marked in the list, but not for sharing a blank email or phone', async () => {
    await addLead(site, { name: 'By phone', phone: '0501234567' });
    await addLead(site, { name: 'By email', phone: null, email: 'sam@example.com' });
    await addLead(site, { name: 'No email' });
    await addLead(site, { name: 'No phone', phone: null, email: 'other@example.com' });

    const { content } = await get(site, 'search');
    const repeats = content.filter(({ isRepeat }) => isRepeat).map(({ name }) => name);
    expect(repeats).toEqual(['By email', 'By phone']);
    expect((await get(site, `${first}/activity`)).sameContact.total).toBe(2);
    expect((await get(site, 'same-contact')).total).toBe(0);
  });
});

describe('following up', () => {
  const site = setUpSite();
  const patch = (path, body) => site.call('agent', `PATCH /api/enquiries/${path}`, body);

  it('keeps every note and real change in the timeline, and the latest note on the inquiry', async () => {
    const id = await addInquiry(site);
    await patch(`note/${id}`, { note: 'No answer' });
    await patch(`note/${id}`, { note: 'No answer' });
    await patch(id, { status: 'NEW' });
    await patch(`follow-up/${id}`, { followUpAt: '2027-06-05T01:30:00+04:00' });
    await patch(`note/${id}`, { note: 'Not buying' });
    const { body } = await patch(id, { status: 'CLOSED' });

    expect(body).toMatchObject({ note: 'Not buying', followUpAt: null, firstResponseAt: null });
    const { timeline } = await get(site, `${id}/activity`);
    expect(timeline.map(({ kind, value }) => [kind, value])).toEqual([
      ['follow-up', null],
      ['status', 'CLOSED'],
      ['note', 'Not buying'],
      ['follow-up', '2027-06-04T21:30:00.000Z'],
      ['note', 'No answer'],
      ['note', 'No answer'],
    ]);
    expect(timeline[0]).toMatchObject({ authorName: 'Test agent', createdAt: expect.any(String) });
  });

  it('keeps the time of the first response, whatever follows', async () => {
    const id = await addInquiry(site);
    const { firstResponseAt } = (await patch(id, { status: 'IN_PROGRESS' })).body;
    await patch(id, { status: 'NEW' });
    expect(firstResponseAt).toEqual(expect.any(String));
    expect((await patch(id, { status: 'RESOLVED' })).body).toMatchObject({ firstResponseAt });
  });

  it.each([
    undefined,
    '2027-06-05',
    '2027-06-05T10:00:00',
    '2027-02-30T10:00:00Z',
    '0027-06-05T10:00:00Z',
  ])('refuses a follow-up at %p', async (followUpAt) => {
    const { body } = await patch(`follow-up/${await addLead(site)}`, { followUpAt });
    expect(body.errors).toMatchObject([{ field: 'followUpAt' }]);
  });

  it("lists those due by the end of the caller's day, the most overdue first", async () => {
    const timeZone = 'Pacific/Auckland';
    const { tomorrow } = dayBounds(timeZone);
    for (const [name, minutes] of Object.entries({ tonight: -1, later: 1500, overdue: -9000 }))
      await patch(`follow-up/${await addLead(site, { name })}`, {
        followUpAt: shifted(tomorrow, minutes),
      });
    const query = { next: 'follow-up', sort: 'followUpAt', direction: 'asc', timeZone };
    expect((await get(site, 'search', query)).content).toMatchObject([
      { name: 'overdue' },
      { name: 'tonight' },
    ]);
    expect((await get(site, 'search', { timeZone: 'Mars' })).errors).toMatchObject([
      { field: 'timeZone' },
    ]);
  });
});

describe('reporting', () => {
  const site = setUpSite();

  it('counts by week in the zone, with the median of those answered', async () => {
    const [{ from, monday }] = lastWeeks(2, 'Asia/Dubai');
    for (const [received, wait] of [
      [-1, 600],
      [0, 10],
      [5, 30],
      [9, null],
    ]) {
      const createdAt = shifted(from, received);
      await site.db
        .updateTable('inquiries')
        .set({ createdAt, firstResponseAt: wait && shifted(createdAt, wait) })
        .where('id', '=', await addLead(site))
        .execute();
    }
    const weekly = await get(site, 'weekly');
    expect(weekly).toMatchObject({ count: 4, medianResponseMinutes: 30 });
    expect(weekly.weeks.slice(5)).toMatchObject([
      { count: 1, medianResponseMinutes: 600 },
      { monday, count: 3, medianResponseMinutes: 20 },
      { count: 0, medianResponseMinutes: null },
    ]);
    expect((await get(site, 'weekly', {}, 'agent2')).count).toBe(0);
  });

  const exported = async (query, account) =>
    Papa.parse(await get(site, 'export-csv', query, account), {
      header: true,
      skipEmptyLines: true,
    }).data;

  it('exports formulas as text and times in the zone', async () => {
    const id = await addLead(site, { name: '=1+1', message: '@SUM(A1)\n"شقة", 2 beds' });
    await site.call('agent', `PATCH /api/enquiries/note/${id}`, { note: '-2+3' });
    await site.call('agent', `PATCH /api/enquiries/follow-up/${id}`, {
      followUpAt: '2027-06-04T21:30:00Z',
    });
    expect(await exported({ q: '=1' })).toMatchObject([
      {
        Name: "'=1+1",
        Phone: "'+971 56 000 0000",
        Message: `'@SUM(A1)\n"شقة", 2 beds`,
        'Latest note': "'-2+3",
        'Follow-up (Asia/Dubai)': '2027-06-05 01:30',
      },
    ]);
    expect(await exported({}, 'agent2')).toEqual([]);
  });

  it('exports each row once when many arrived in the same instant', async () => {
    const id = await addLead(site, { source: 'portal' });
    const row = await site.db
      .selectFrom('inquiries')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    for (const rows of [550, 550])
      await site.db
        .insertInto('inquiries')
        .values(Array(rows).fill({ ...row, id: undefined }))
        .execute();
    const ids = (await exported({ source: 'portal' })).map(({ Id }) => Id);
    expect([ids.length, new Set(ids).size]).toEqual([1101, 1101]);
  });
});
