import {
  addBooking,
  addClient,
  addDeal,
  contactOf,
  DEALERS as roles,
  inDays,
  moveDeal,
  succeed,
  transfer,
} from '../../testing/test-deals';
import { addMember } from '../../testing/test-firms';
import { addPublicListing } from '../../testing/test-listings';

const own = (prepare) => ({ roles, stranger: 'agent2', prepare });
const ofDeal = (path, body?) =>
  own(async (site) => ({ url: `/api/deals/${(await addDeal(site)).id}${path}`, body }));
const inJune = (path) => ({
  roles,
  prepare: () => ({ url: `${path}?from=2027-06-01&to=2027-06-30` }),
});

const ofBooking = (call) => own(async (site) => call(await addBooking(site), site));

/** The firm owes a new member AED 500. */
const ofPayee = (call) => ({
  roles: ['agency'],
  stranger: 'agency2',
  async prepare(site) {
    const name = `payee${Object.keys(site.ids).length}`;
    const id = await addMember(site, name);
    const { instalmentId } = await addBooking(site, {}, name);
    await succeed(site, 'agency', `POST /api/instalments/${instalmentId}/receipts`, transfer(1000));
    return call(id, site);
  },
});

export const moneyAccess = {
  'GET /api/deals/{id}/money': ofDeal('/money'),
  'PUT /api/deals/{id}/instalments': ofDeal('/instalments', {
    instalments: [{ payer: 'owner', amount: 40_000, dueOn: '2027-06-01' }],
  }),
  'PUT /api/deals/{id}/shares': ofBooking(({ id, agentId }) => ({
    url: `/api/deals/${id}/shares`,
    body: { shares: [{ memberId: agentId, role: 'seller', part: 100 }] },
  })),
  'PUT /api/deals/{id}/cancellation': ofDeal('/cancellation', { reason: 'Defaulted' }),
  'POST /api/instalments/{id}/receipts': ofBooking(({ instalmentId }) => ({
    url: `/api/instalments/${instalmentId}/receipts`,
    body: transfer(5),
  })),
  'PUT /api/receipts/{id}/void': ofBooking(async ({ instalmentId }, site) => {
    const money = await succeed(
      site,
      'agent',
      `POST /api/instalments/${instalmentId}/receipts`,
      transfer(5),
    );
    return { url: `/api/receipts/${money.instalments[0].receipts[0].id}/void` };
  }),
  'POST /api/instalments/{id}/invoices': ofBooking(({ instalmentId }) => ({
    url: `/api/instalments/${instalmentId}/invoices`,
    body: {},
  })),
  'POST /api/invoices/{id}/credit-notes': ofBooking(async ({ instalmentId }, site) => {
    const { id } = await succeed(
      site,
      'agent',
      `POST /api/instalments/${instalmentId}/invoices`,
      {},
    );
    return { url: `/api/invoices/${id}/credit-notes`, body: { reason: 'Discount' } };
  }),
  'GET /api/money/billing': { roles },
  'PUT /api/money/billing': { roles, prepare: () => ({ body: { name: 'Homes LLC' } }) },
  'GET /api/money/owed': { roles },
  'GET /api/invoices': { roles },
  'GET /api/money/export-csv': inJune('/api/money/export-csv'),
  'GET /api/money/agents': { roles: ['agency'] },
  'PUT /api/money/agents/{id}/share': ofPayee((id) => ({
    url: `/api/money/agents/${id}/share`,
    body: { agentPercent: 60 },
  })),
  'POST /api/money/agents/{id}/payouts': ofPayee((id) => ({
    url: `/api/money/agents/${id}/payouts`,
    body: transfer(5),
  })),
  'PUT /api/payouts/{id}/void': ofPayee(async (id, site) => {
    await succeed(site, 'agency', `POST /api/money/agents/${id}/payouts`, transfer(5));
    const { lines } = await succeed(
      site,
      'agency',
      `GET /api/money/statement?memberId=${id}&from=${inDays(0)}&to=${inDays(0)}`,
    );
    return { url: `/api/payouts/${lines.at(-1).payoutId}/void` };
  }),
  'GET /api/money/statement': ofPayee((id) => ({
    url: `/api/money/statement?memberId=${id}&from=2027-06-01&to=2027-06-30`,
  })),
};

export const dealAccess = {
  'GET /api/renewals': { roles },
  'POST /api/renewals': own(async (site) => {
    const deal = await addBooking(site, { kind: 'lease' });
    await moveDeal(site, deal, 'won', { tenancy: { startsOn: inDays(0), endsOn: inDays(90) } });
    return { body: { dealId: deal.id } };
  }),
  'GET /api/deals': { roles },
  'GET /api/deals/board': { roles },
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
