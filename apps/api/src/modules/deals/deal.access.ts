import {
  addClient,
  addDeal,
  contactOf,
  DEALERS as roles,
  inDays,
  moveDeal,
} from '../../testing/test-deals';
import { addPublicListing } from '../../testing/test-listings';

const own = (prepare) => ({ roles, stranger: 'agent2', prepare });
const ofDeal = (path, body?) =>
  own(async (site) => ({ url: `/api/deals/${(await addDeal(site)).id}${path}`, body }));
const inJune = (path) => ({
  roles,
  prepare: () => ({ url: `${path}?from=2027-06-01&to=2027-06-30` }),
});

export const dealAccess = {
  'GET /api/deals': { roles },
  'POST /api/deals': own(async (site) => ({
    body: { listingId: (await addPublicListing(site)).id, price: 1000 },
  })),
  'GET /api/deals/{id}': ofDeal(''),
  'PATCH /api/deals/{id}': ofDeal('', { feePercent: 1.5 }),
  'DELETE /api/deals/{id}': ofDeal(''),
  'PUT /api/deals/{id}/stage': ofDeal('/stage', { stage: 'agreed' }),
  'POST /api/deals/{id}/offers': ofDeal('/offers', { amount: 1_900_000 }),
  'DELETE /api/deals/{id}/offers/{offerId}': own(async (site) => {
    const { id, offers } = await addDeal(site);
    return { url: `/api/deals/${id}/offers/${offers[0].id}` };
  }),
  'PUT /api/deals/{id}/payment': own(async (site) => {
    const deal = await addDeal(site);
    await moveDeal(site, deal, 'won');
    return { url: `/api/deals/${deal.id}/payment`, body: { paidOn: inDays(0) } };
  }),
  'GET /api/commission': inJune('/api/commission'),
  'GET /api/commission/export-csv': inJune('/api/commission/export-csv'),
  'GET /api/commission/defaults': { roles },
  'PUT /api/commission/defaults': {
    roles,
    prepare: () => ({ body: { salePercent: 2, rentPercent: 5, vatPercent: 5, agentPercent: 60 } }),
  },
  'GET /api/contacts/{id}/timeline': own(async (site) => ({
    url: `/api/contacts/${await contactOf(site, await addClient(site))}/timeline`,
  })),
};
