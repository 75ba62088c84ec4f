import { identityFacts, privateDetailsInput } from '@agent-panel/validation/deals';
import { askForIdentity, sendList, unList } from '../testing/test-compliance';
import {
  addDeal,
  addDocument,
  byLink,
  contactOf,
  inDays,
  moveDeal,
  pdf,
  succeed,
} from '../testing/test-deals';
import { fileForm } from '../testing/test-files';
import { addMember } from '../testing/test-firms';
import { addInquiry } from '../testing/test-inquiries';
import { addProjectListing } from '../testing/test-listings';
import {
  addAdvert,
  BUSINESS_EMAIL,
  connect,
  fetchFeed,
  FINDER_KEYS,
  runSync,
  setUpPortals,
} from '../testing/test-portals';
import { setUpSite } from '../testing/test-site';

const portal = setUpPortals();
const site = setUpSite(portal.variables);

/** A value for every private field that can carry a mark. The two that cannot are looked for by name. */
const DETAILS = {
  ownerName: 'zqowner',
  ownerPhone: '+971 50 987 6543',
  ownerEmail: 'zqmail@example.com',
  unitNumber: 'zqunit',
  keys: 'zqkeys',
  occupancy: 'tenanted',
  tenancyEnd: '2061-03-17',
  currentRent: 73_519.37,
  indexRent: 84_627.41,
  agreementExpiry: '2062-04-19',
  isExclusive: true,
  hiddenPrice: 6_172_839.53,
  titleDeedNumber: 'zqdeed',
  formANumber: 'zqforma',
  serviceCharge: 'zqcharge',
  privateNotes: 'zqremarks',
};
const IDENTITY = {
  legalName: 'zqlegal',
  nationality: 'zqnation',
  bornOn: '1953-11-23',
  address: 'zqaddress',
  idKind: 'emirates-id',
  idNumber: 'zqidnumber',
  idExpiresOn: '2063-05-21',
  sourceOfFunds: 'zqfunds',
  isExposed: true,
  beneficialOwners: [{ name: 'Zqbeneficial Zqholder', nationality: 'zqorigin', percent: 37.1943 }],
};
const FILE_MARKERS = [
  ...Object.values(IDENTITY).filter((value) => typeof value === 'string'),
  ...['"isExposed":true', 'zqbeneficial', 'zqorigin', '37.1943', '"risk":"high"', 'zqidcopy'],
  ...['zqitemnumber', '2064-06-25', 'zqitemfile', 'zqpayment', '61728.39', '"needsReport":true'],
];
/** Not even for the deal's own agent. */
const MANAGERS_MARKERS = ['zqcleared', 'zqreport', 'TEi.0'];
const MARKERS = [
  ...FILE_MARKERS,
  ...Object.values(DETAILS)
    .filter((value) => value !== true)
    .map(String),
  '"isExclusive":true',
  ...['zqdocument', 'zqbytes', 'zqfeedback', 'zqoffer', 'zqreason', 'zqcobroker', '9182736.45'],
];
const SEARCHES = ['', 'zqowner', 'zqunit', '0509876543'];

const links = {};
let listingId;

function markersIn(text) {
  const bare = text.toLowerCase().replaceAll(' ', '');
  return [...MARKERS, ...MANAGERS_MARKERS].filter((marker) =>
    bare.includes(marker.toLowerCase().replaceAll(' ', '')),
  );
}

beforeAll(async () => {
  await addMember(site, 'lister');
  await addMember(site, 'colleague');
  await addMember(site, 'coordinator', { role: 'coordinator' });
  await addMember(site, 'rival', { agency: 'agency2', role: 'manager' });
  const call = (route, body?) => succeed(site, 'lister', route, body);

  // Each is the first of its table, so that `1` is the id in every route below.
  listingId = (
    await addProjectListing(site, { permitNumber: '7100000001', numOfBedrooms: 2 }, 'lister')
  ).id;
  await site.db
    .updateTable('listings')
    .set({
      statusId: 1,
      developerApprovalStatus: 'APPROVED',
      approvedTime: new Date().toISOString(),
    })
    .execute();
  await call(`PUT /api/property/${listingId}/private`, DETAILS);
  const inquiryId = await addInquiry(site, {
    propertyId: listingId,
    name: 'zqclient',
    email: 'zqclient@example.com',
  });
  await addDocument(site, `property/${listingId}`, {
    agent: 'lister',
    name: 'zqdocument.pdf',
    bytes: pdf('zqbytes'),
  });
  await call(`PUT /api/enquiries/${inquiryId}/requirement`, {
    purpose: 'buy',
    maxBudget: 9_182_736.45,
  });
  const viewing = await call(`POST /api/enquiries/${inquiryId}/viewings`, {
    startsAt: new Date().toISOString(),
  });
  await call(`PUT /api/viewings/${viewing.id}/outcome`, {
    outcome: 'interested',
    feedback: 'zqfeedback',
  });
  const deal = await addDeal(site, { listingId, inquiryId, coBrokerName: 'zqcobroker' }, 'lister');
  await call(`POST /api/deals/${deal.id}/offers`, { amount: 1_900_000, note: 'zqoffer' });
  const file = `/api/deals/${deal.id}/file`;
  const manage = (route, body?) => succeed(site, 'agency', route, body);
  const scan = (words) => fileForm(pdf(words), 'scan.pdf', 'application/pdf');
  await sendList(site, unList({ names: ['Zqbeneficial Zqholder'] }));
  await call('PUT /api/contacts/2/identity', IDENTITY);
  await call('PUT /api/contacts/2/identity/review', { risk: 'high' });
  await call('POST /api/contacts/2/documents', scan('zqidcopy'));
  await call(`PUT ${file}/items/form-b`, { number: 'zqitemnumber', expiresOn: '2064-06-25' });
  await call(`POST ${file}/items/form-b/documents`, scan('zqitemfile'));
  await call(`PUT ${file}/payments`, {
    payments: [{ method: 'cash', amount: 61_728.39, paidOn: inDays(0), reference: 'zqpayment' }],
  });
  await manage(`PUT ${file}/report`, { reference: 'zqreport' });
  await manage(`PUT ${file}/hits/1`, { state: 'cleared', reason: 'zqcleared' });
  links.identity = await askForIdentity(site, 2, 'lister');
  await moveDeal(site, deal, 'lost', { reason: 'zqreason', isStillLooking: true }, 'lister');
  links.shortlist = (
    await call('POST /api/shortlists', { inquiryId, listingIds: [listingId] })
  ).link;
  links.report = (await call(`PUT /api/property/${listingId}/report/link`)).link;
  expect([listingId, inquiryId, deal.id, await contactOf(site, inquiryId, 'lister')]).toEqual([
    1, 1, 1, 2,
  ]);
});

/** Every GET that the server has, with each id that is in use and, where it searches, with each search. */
function everyAddress() {
  const ids = [1, 2, 3, site.ids.lister, site.ids.agency, site.ids.developer];
  const [today, tomorrow] = [inDays(-1), inDays(1)];
  const addresses = Object.entries(site.app.swagger().paths).flatMap(([path, { get }]) => {
    if (!get) return [];
    const takes = (name) =>
      get.parameters?.some((parameter) => parameter.name === name && parameter.in === 'query');
    const period = takes('until')
      ? `from=${today}T00:00:00Z&until=${tomorrow}T23:00:00Z`
      : takes('to') && !takes('size')
        ? `from=${today}&to=${tomorrow}`
        : '';
    const queries = takes('q') ? SEARCHES.map((q) => `${period}&q=${q}`) : [period];
    return ids.flatMap((id) => queries.map((query) => `${path.replace(/\{\w+\}/g, id)}?${query}`));
  });
  return [...new Set(addresses), `/property/${listingId}`];
}

async function sweep(account) {
  const found = {};
  for (const address of everyAddress()) {
    const { bytes } = await site.call(account, `GET ${address}`);
    // An answer may repeat what was searched for.
    const markers = markersIn(bytes.toString()).filter((marker) => !address.includes(marker));
    if (markers.length > 0) found[address] = markers;
  }
  return found;
}

it('has a value for every private field', () => {
  expect(Object.keys(DETAILS).sort()).toEqual(Object.keys(privateDetailsInput.shape).sort());
  expect(Object.keys(IDENTITY)).toEqual(Object.keys(identityFacts.shape));
});

it.each(['lister', 'agency'])(
  'finds every marker as %s, so the sweep can see them',
  async (account) => {
    expect(new Set(Object.values(await sweep(account)).flat())).toEqual(
      new Set([...MARKERS, ...(account === 'agency' ? MANAGERS_MARKERS : [])]),
    );
  },
);

it.each([null, 'developer', 'admin', 'rival', 'agency2', 'agent', 'colleague', 'coordinator'])(
  'finds none in any answer to %s',
  async (account) => {
    expect(await sweep(account)).toEqual({});
  },
);

it.each([null, 'developer', 'rival', 'coordinator'])(
  'gives %s no listing for a private word',
  async (account) => {
    const totals = async (word) => {
      const filter = new URLSearchParams({ search: `keywords=like="*${word}*"` });
      const paths = [
        `public/properties?q=${word}`,
        `property/search?${filter}`,
        `agency/stock?q=${word}`,
        `private-details?q=${word}`,
      ];
      const answers = await Promise.all(
        paths.map((path) => site.call(account, `GET /api/${path}`)),
      );
      return answers.reduce((sum, { body }) => sum + (body.totalElements ?? 0), 0);
    };
    expect(await totals('two-bed')).toBeGreaterThan(0);
    for (const word of SEARCHES.slice(1)) expect(await totals(word)).toBe(0);
  },
);

it.each(['shortlist', 'report', 'identity'])(
  'shows none, and no client, to the holder of the %s link',
  async (page) => {
    const { status, bytes } = await byLink(site, links[page], `GET /api/links/${page}`);
    expect([status, markersIn(bytes.toString())]).toEqual([200, []]);
    expect(bytes.toString()).not.toMatch(/zqclient|000 0000/);
  },
);

it('puts none in a feed, or in what is sent to a portal', async () => {
  await connect(site, 'agent', 'property-finder', {
    ...FINDER_KEYS,
    publishes: true,
    licence: '1213',
  });
  await succeed(site, 'agent', 'PUT /api/profile', { businessEmail: BUSINESS_EMAIL });
  const { id, reference } = await addAdvert(site, 'agent');
  await succeed(site, 'agent', `PUT /api/property/${id}/private`, DETAILS);
  await runSync(site);

  const answers = [JSON.stringify(portal.sent(/POST \/listings$/))];
  for (const feed of ['bayut', 'property-finder'])
    answers.push((await fetchFeed(site, 'agent', feed)).body);
  for (const answer of answers)
    expect([answer.includes(reference), markersIn(answer)]).toEqual([true, []]);
});
