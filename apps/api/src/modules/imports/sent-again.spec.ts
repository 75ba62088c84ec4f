import { readTable, suggestMapping } from '@agent-panel/validation/import';
import { succeed } from '../../testing/test-deals';
import { fileForm } from '../../testing/test-files';
import { addMember, joinFirm } from '../../testing/test-firms';
import { importRows, sendImport } from '../../testing/test-imports';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
let agent;
let agents = 0;
beforeEach(async () => {
  agent = `sender${(agents += 1)}`;
  await site.addAccount(agent, 5);
});

async function sendSheet(lines, fields = {}, account = agent) {
  const text = [lines].flat().join('\n');
  const mapping = JSON.stringify(
    suggestMapping(await readTable({ name: 'a.csv', bytes: Buffer.from(text) })),
  );
  const form = fileForm(text, 'stock.csv', 'text/csv', { mapping, ...fields });
  return (await sendImport(site, form, account)).body;
}

const stored = (account = agent) =>
  site.db
    .selectFrom('listings')
    .selectAll()
    .where('agentId', '=', site.ids[account])
    .orderBy('id')
    .execute();
const prices = async () => (await stored()).map(({ amount }) => amount);

async function edit({ id }, changes) {
  const listing = await succeed(site, agent, `GET /api/property/${id}`);
  await succeed(site, agent, 'PUT /api/property', { ...listing, ...changes });
}

describe('an own sheet with no references', () => {
  const HEADER = 'Unit No,Building,Community,Size,Price,Permit,Purpose';
  const row = (unit, price, permit = '', purpose = 'Sale') =>
    `${unit},Quay Tower,JLT,810,${price},${permit},${purpose}`;

  it('updates the same tower and unit, keeps what was mended here, and is undone', async () => {
    await sendSheet([HEADER, row('0907', '1.1M'), row(908, '1.1M')]);
    await edit((await stored())[0], { permitNumber: '7100000001' });
    const second = await sendSheet([HEADER, row(907, '1M'), row(908, '1.1M'), row(909, '1M')]);
    expect(second).toMatchObject({ created: 1, updated: 1, unchanged: 1 });
    expect((await stored())[0]).toMatchObject({ amount: 1_000_000, permitNumber: '7100000001' });
    await succeed(site, agent, `POST /api/imports/${second.importId}/undo`);
    expect(await prices()).toEqual([1_100_000, 1_100_000]);
  });

  it('updates the same permit and size, unless told to add', async () => {
    await sendSheet([HEADER, row('', '1.1M', 71)]);
    await sendSheet([HEADER, row('', '1M', 71)]);
    expect(await prices()).toEqual([1_000_000]);
    await sendSheet([HEADER, row('', '900k', 71)], { addSameUnits: 'true' });
    expect(await prices()).toEqual([1_000_000, 900_000]);
  });

  it.each([
    ['another unit under the same permit', [row(101, '1.1M', 71)], [row(102, '1M', 71)]],
    ['the same unit for rent', [row(101, '1.1M')], [row(101, '90k/year', '', 'Rent')]],
    ['one of two like units', [row('', '1.1M', 71), row('', '1.2M', 71)], [row('', '1M', 71)]],
    ['two rows for one listing', [row('', '1.1M', 71)], [row('', '1M', 71), row('', '2M', 71)]],
  ])('does not take %s for an update', async (_, first, second) => {
    await sendSheet([HEADER, ...first]);
    expect(await sendSheet([HEADER, ...second])).toMatchObject({
      created: second.length,
      updated: 0,
    });
  });
});

describe('what a file leaves open', () => {
  const SHEET = ['Title,Rent,Size,Address,Available From', 'Loft,9000,700,JVC,5/6/2027'];

  it('is asked, and the answers are stored', async () => {
    expect((await sendSheet(SHEET)).message).toMatch(
      /5\/6\/2027.* dateOrder .* defaultRentalPeriod /,
    );
    expect(await stored()).toEqual([]);
    await sendSheet(SHEET, { dateOrder: 'day-first', defaultRentalPeriod: 'month' });
    expect(await stored()).toMatchObject([{ availableFrom: '2027-06-05', rentalPeriod: 'month' }]);
  });

  it('is only noted for the template', async () => {
    const { body } = await importRows(
      site,
      [{ handoverDate: '5/6/2027', saleTypeId: 2 }],
      {},
      agent,
    );
    expect(body.notes.join()).toMatch(/month-first.*defaultRentalPeriod/);
    expect(await stored()).toMatchObject([{ handoverDate: '2027-05-06', rentalPeriod: null }]);
  });
});

describe('a feed', () => {
  const advert = ({ reference = 'F-1', price = 900_000, more = '' }) => `<property>
    <reference_number>${reference}</reference_number><offering_type>RS</offering_type>
    <title_en>Flat</title_en><price>${price}</price><size>700</size><community>JVC</community>${more}</property>`;
  const FULL = {
    reference: 'F-2',
    more: '<permit_number>71</permit_number><photo><url>https://a.test/1.jpg</url></photo>',
  };
  async function sendFeed(adverts, account = agent) {
    const form = fileForm(`<list>${adverts.map(advert).join('')}</list>`, 'feed.xml', 'text/xml');
    return (await sendImport(site, form, account)).body;
  }

  it('changes only what has changed in it', async () => {
    await sendFeed([{}, FULL]);
    await sendSheet([
      'Ref,Permit,Photos',
      'F-1,72,https://a.test/mine.jpg',
      'F-2,73,https://a.test/1.jpg https://a.test/more.jpg',
    ]);
    const mended = await stored();
    expect(await sendFeed([{}, FULL])).toMatchObject({ updated: 0, unchanged: 2 });

    const changed = [{ price: 800_000 }, { ...FULL, more: FULL.more.replace('71', '74') }];
    const { importId } = await sendFeed(changed);
    expect(await stored()).toMatchObject([
      { amount: 800_000, permitNumber: '72', media: mended[0].media },
      { permitNumber: '74', media: mended[1].media },
    ]);
    await succeed(site, agent, `POST /api/imports/${importId}/undo`);
    expect(await sendFeed(changed)).toMatchObject({ updated: 2 });
  });

  it('clears what it has itself taken away, and nothing of a listing that it meets first', async () => {
    await addPublicListing(site, { reference: 'F-1', permitNumber: '75' }, agent);
    await sendFeed([{}, FULL]);
    await sendFeed([{}, { reference: 'F-2' }, { ...FULL, reference: 'F-3' }]);
    expect((await stored()).map(({ permitNumber }) => permitNumber)).toEqual(['75', null, '71']);
  });

  it('keeps a hidden price for the agent until it is shown', async () => {
    const hidden = { price: 25_000_000, more: '<price_on_application>Yes</price_on_application>' };
    const state = async () => {
      const [{ id, amount }] = await stored();
      return [amount, (await succeed(site, agent, `GET /api/property/${id}/private`)).hiddenPrice];
    };
    await sendFeed([hidden]);
    expect(await state()).toEqual([0, 25_000_000]);
    await sendFeed([{ ...hidden, price: 24_000_000 }]);
    expect(await state()).toEqual([0, 24_000_000]);
    await sendFeed([{ price: 23_000_000 }]);
    expect(await state()).toEqual([23_000_000, null]);
  });

  it('finds its agent by a business email that no colleague shares', async () => {
    const emails = { lina: 'Lina@firm.test', omar: 'office@firm.test', sara: 'office@firm.test' };
    for (const [name, businessEmail] of Object.entries(emails)) {
      await addMember(site, name);
      await succeed(site, name, 'PUT /api/profile', { businessEmail });
    }
    const by = (email) => ({ reference: email, more: `<agent><email>${email}</email></agent>` });
    await sendFeed([by('lina@firm.test'), by('office@firm.test')], 'agency');
    expect(await stored('lina')).toMatchObject([{ reference: 'lina@firm.test' }]);
    expect(await stored('agency')).toMatchObject([{ reference: 'office@firm.test' }]);
  });
});

it("takes a manager's references for the firm's stock, so that its export adds no copies", async () => {
  await addPublicListing(site, { reference: 'BROUGHT' }, agent);
  await joinFirm(site, agent, 'agency2');
  await addMember(site, 'manager', { agency: 'agency2', role: 'manager' });
  const sale = await addPublicListing(site, { reference: 'SALE' }, agent);
  await edit(sale, { amount: 1_700_000, keepLive: true });
  await addPublicListing(site, { reference: 'ASK', amount: 0 }, agent);
  await addPublicListing(site, { reference: 'RENT', saleType: { id: 2 } }, agent);

  const exported = await succeed(site, 'manager', 'GET /api/agency/stock/export-csv');
  expect(await sendSheet(exported, {}, 'manager')).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: 3,
    leftOut: 1,
  });
  const found = await succeed(site, 'manager', 'POST /api/imports/listings', {
    references: ['sale'],
  });
  expect(found).toMatchObject([{ reference: 'SALE' }]);
  await sendSheet(['reference,gallery', 'SALE,https://a.test/new.jpg'], {}, 'manager');
  expect((await stored())[1].media).toContain('new.jpg');

  await addMember(site, 'colleague', { agency: 'agency2' });
  expect((await sendSheet(['Ref,Price', 'SALE,1M'], {}, 'colleague')).message).toContain(
    'None of your',
  );
});
