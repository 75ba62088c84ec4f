import { addListing, LISTING } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const RENT = { saleType: { id: 2 } };
const ADVERT = {
  permitNumber: '0071-AB/12',
  permitAuthority: 'RERA',
  permitExpiry: '2099-06-05',
  permitUrl: 'https://permits.example/check?token=a%2Bb==',
  rentalPeriod: 'year',
  numOfCheques: 4,
  availability: 'under-offer',
};

const post = (fields, options) =>
  site.call('agent', 'POST /api/property', { ...LISTING, ...fields }, options);
const put = (fields) => site.call('agent', 'PUT /api/property', { ...LISTING, ...fields });

describe('a reference', () => {
  it('is generated past those that are taken, and never given twice', async () => {
    const numbered = (number) => `AP${site.ids.agent}-${number}`;
    await addListing(site, { reference: numbered(1002).toLowerCase() });
    const first = await addListing(site, { reference: ' ' });
    await site.call('agent', `DELETE /api/property/${first.id}`);
    expect([first.reference, (await addListing(site)).reference]).toEqual(
      [1001, 1003].map(numbered),
    );
  });

  it('is unique per agent, ignoring case', async () => {
    const answers = await Promise.all(['Mar-1', 'MAR-1'].map((reference) => post({ reference })));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    await addListing(site, { reference: 'Mar-1' }, 'agent2');

    const { id } = await addListing(site, { reference: '007' });
    expect((await put({ id, reference: 'mar-1' })).body.errors).toEqual([
      { field: 'reference', message: 'Another of your properties has this reference.' },
    ]);
    expect((await put({ id, reference: null })).body.reference).toBe('007');
    expect((await put({ id, reference: 'Mar-2' })).body.reference).toBe('Mar-2');
  });

  it('is not taken by a repeat of the request that claimed it', async () => {
    const send = () => post({ reference: 'ONCE' }, { headers: { 'idempotency-key': 'key' } });
    const [first, second] = await Promise.all([send(), send()]);
    expect([first.status, second.status, second.body.id]).toEqual([201, 201, first.body.id]);
  });
});

it('keeps the fields that an edit leaves out, and clears those sent as null', async () => {
  const { id } = await addListing(site, { ...ADVERT, reference: 'KEPT' });
  expect((await put({ id })).body).toMatchObject({ ...ADVERT, reference: 'KEPT' });
  expect((await put({ id, permitNumber: '', numOfCheques: null })).body).toMatchObject({
    ...ADVERT,
    permitNumber: null,
    numOfCheques: null,
  });
});

it.each([
  [{}, { isSold: true }, ['sold', true, true]],
  [RENT, { isSold: true }, ['rented', true, true]],
  [{}, { isActive: false }, ['withdrawn', false, false]],
  [{ isSold: true }, { isActive: false }, ['withdrawn', true, false]],
  [{ availability: 'sold' }, { isSold: false }, ['available', false, true]],
  [{ availability: 'under-offer' }, { name: 'Renamed' }, ['under-offer', false, true]],
  [RENT, { availability: 'rented' }, ['rented', true, true]],
  [{ isActive: false }, { availability: 'available' }, ['available', false, true]],
])('keeps availability and the flags in step: %j, then %j', async (start, change, expected) => {
  const { body } = await put({ ...(await addListing(site, start)), ...change });
  expect([body.availability, body.isSold, body.isActive]).toEqual(expected);
});

it.each([
  ['reference', '---'],
  ['reference', 'x'.repeat(51)],
  ['permitNumber', 71],
  ['permitAuthority', 'DLD'],
  ['permitExpiry', '2027-02-30'],
  ['permitUrl', 'javascript:alert(1)'],
  ['permitUrl', 'ftp://permits.example/1'],
  ['rentalPeriod', 'decade'],
  ['numOfCheques', 13],
  ['availability', 'gone'],
])('refuses the %s %j', async (field, value) => {
  const { status, body } = await post({ [field]: value });
  expect([status, body.errors.map((error) => error.field)]).toEqual([400, [field]]);
});
