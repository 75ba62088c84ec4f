import { stockQuery } from '@agent-panel/validation/listings';
import { addMember } from '../../testing/test-firms';
import { addListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';
import { audit, auditOfFirm } from '../firms';
import { exportStock } from '../listings/export-stock';

const site = setUpSite();
const MORE_THAN_A_BATCH = 260;

it('misses no other listing when one leaves the filter during an export of the stock', async () => {
  const id = await addMember(site, 'lister');
  const ids = [];
  for (let n = 0; n < MORE_THAN_A_BATCH; n++)
    ids.push((await addListing(site, { name: `Home ${n}` }, 'lister')).id);

  const caller = { id, roleId: 5, firmId: site.ids.agency, firmRole: 'agent' };
  const filters = stockQuery.parse({ availability: 'available' });
  const parts = exportStock(site.db, caller, site.ids.agency, filters);
  await parts.next();
  let csv = (await parts.next()).value;
  await site.db
    .updateTable('listings')
    .set({ availability: 'sold' })
    .where('id', '=', ids[0])
    .execute();
  for await (const part of parts) csv += part;

  expect(csv.match(/Home \d+/g)).toEqual(ids.map((_id, n) => `Home ${n}`));
});

it('repeats no entry of the audit trail when one is added during its export', async () => {
  const note = () => audit(site.db, site.ids.agency2, { kind: 'exported', actorId: null });
  for (let n = 0; n < MORE_THAN_A_BATCH; n++) await note();

  const ids = [];
  for await (const entries of auditOfFirm(site.db, site.ids.agency2)) {
    ids.push(...entries.map(({ id }) => id));
    await note();
  }

  expect(ids).toHaveLength(MORE_THAN_A_BATCH);
  expect(new Set(ids).size).toBe(MORE_THAN_A_BATCH);
});
