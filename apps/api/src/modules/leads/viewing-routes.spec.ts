import { addInquiry, addLead } from '../../testing/test-inquiries';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
const AT = '2097-06-05T01:30:00+04:00';

const book = (id, fields = {}) =>
  site.call('agent', `POST /api/enquiries/${id}/viewings`, { startsAt: AT, ...fields });
const read = async (path, account = 'agent') => (await site.call(account, `GET /api/${path}`)).body;
const unfolded = (file) => file.replaceAll('\r\n ', '').split('\r\n');

it('books, moves and cancels one calendar event, and lists it only while it is ahead', async () => {
  const inquiryId = await addInquiry(site);
  await book(inquiryId, { startsAt: '2020-01-01T10:00:00Z' });
  const { id } = (await book(inquiryId)).body;
  const calendar = async () => unfolded(await read(`viewings/${id}/calendar`));
  const booked = await calendar();
  const uid = booked.find((line) => line.startsWith('UID:'));

  expect(booked).toEqual(
    expect.arrayContaining(['DTSTART:20970604T213000Z', 'DTEND:20970604T220000Z', 'SEQUENCE:0']),
  );
  expect(await read('enquiries/viewings')).toMatchObject({ total: 1, items: [{ id, inquiryId }] });
  expect((await read('enquiries/viewings', 'agent2')).total).toBe(0);
  expect((await read('enquiries/search?next=viewing')).content).toMatchObject([
    {
      status: 'IN_PROGRESS',
      firstResponseAt: expect.any(String),
      nextViewingAt: '2097-06-04T21:30:00.000Z',
    },
  ]);

  const moved = { startsAt: '2097-06-06T10:00:00Z', minutes: 45 };
  await site.call('agent', `PUT /api/viewings/${id}`, moved);
  expect(await calendar()).toEqual(
    expect.arrayContaining([uid, 'DTEND:20970606T104500Z', 'SEQUENCE:1']),
  );

  await site.call('agent', `POST /api/viewings/${id}/cancel`);
  expect(await calendar()).toEqual(expect.arrayContaining([uid, 'STATUS:CANCELLED', 'SEQUENCE:2']));
  expect((await site.call('agent', `PUT /api/viewings/${id}`, moved)).status).toBe(409);
  expect((await read('enquiries/viewings')).total).toBe(0);
  expect((await read(`enquiries/${inquiryId}/activity`)).timeline.map(({ kind }) => kind)).toEqual([
    'viewing-cancelled',
    'viewing-moved',
    'viewing-booked',
    'viewing-booked',
    'status',
  ]);
});

it('keeps typed text inside its own line, and folds long lines between letters', async () => {
  const place = `${'برج المارينا '.repeat(9)}🏠`;
  const lead = await addLead(site, { name: 'A;B,C\\D\u0007\r\nEND:VEVENT' });
  const { id } = (await book(lead, { place })).body;
  const { body: file, headers } = await site.call('agent', `GET /api/viewings/${id}/calendar`);
  const lines = unfolded(file);

  expect(headers['content-type']).toBe('text/calendar; charset=utf-8');
  expect(file).toMatch(/^BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:.*\r\nEND:VCALENDAR\r\n$/s);
  expect(file.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  expect(lines).toContain(String.raw`SUMMARY:Viewing: A\;B\,C\\D \nEND:VEVENT`);
  expect(lines).toContain(`LOCATION:${place}`);
  expect(lines.filter((line) => line === 'END:VEVENT')).toHaveLength(1);
});

it.each([
  [{ startsAt: null }, 'startsAt'],
  [{ startsAt: '2027-06-05 10:00' }, 'startsAt'],
  [{ minutes: 0 }, 'minutes'],
  [{ minutes: 481 }, 'minutes'],
  [{ place: 'x'.repeat(301) }, 'place'],
])('refuses a wrong value: %#', async (fields, field) => {
  expect((await book(await addLead(site), fields)).body.errors).toMatchObject([{ field }]);
});

it('takes 50 viewings of one inquiry', async () => {
  const id = await addLead(site);
  for (let booked = 0; booked < 50; booked += 1) expect((await book(id)).status).toBe(201);
  expect((await book(id)).body.message).toBe('A lead can have at most 50 viewings.');
});
