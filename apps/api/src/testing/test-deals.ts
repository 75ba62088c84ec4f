import { fileForm } from './test-files';
import { LEAD } from './test-inquiries';
import { addPublicListing } from './test-listings';

export const DEALERS = ['agent', 'agency'];

export const pdf = (words = 'A title deed') => Buffer.from(`%PDF-1.4\n% ${words}\n%%EOF\n`);

/** The body of a call that must succeed. */
export async function succeed(site, account, route, payload?, options?) {
  const { status, body } = await site.call(account, route, payload, options);
  if (status >= 300) throw new Error(`${route} answered ${status}: ${body.message}`);
  return body;
}

let lastLine = 0;

/** With a phone of its own, unless the fields give one. Returns its id. */
export async function addClient(site, fields = {}, agent = 'agent') {
  const phone = `058 ${5_000_000 + (lastLine += 1) * 100}`;
  return (await succeed(site, agent, 'POST /api/enquiries/leads', { ...LEAD, phone, ...fields }))
    .id;
}

export async function contactOf(site, inquiryId, agent = 'agent') {
  return (await succeed(site, agent, `GET /api/enquiries/${inquiryId}/client`)).contactId;
}

/** On a new public listing, unless the fields name one. */
export async function addDeal(site, fields = {}, agent = 'agent') {
  const listingId = fields.listingId ?? (await addPublicListing(site, {}, agent)).id;
  return succeed(site, agent, 'POST /api/deals', { price: 2_000_000, ...fields, listingId });
}

export const moveDeal = (site, { id }, stage, more = {}, agent = 'agent') =>
  site.call(agent, `PUT /api/deals/${id}/stage`, { stage, ...more });

export const soldProject = (fields = {}) => ({
  name: `Quay ${(lastLine += 1)}`,
  developerName: 'Quay Properties',
  feePercent: 4,
  feeSteps: [
    { name: 'On booking', percent: 50, months: 0 },
    { name: 'Later', percent: 50, months: 3 },
  ],
  ...fields,
});

export const addSoldProject = (site, fields = {}, account = 'agent') =>
  succeed(site, account, 'POST /api/agency/projects', soldProject(fields));

/** An agreed deal on a unit, with the id of its first instalment. */
export async function addBooking(site, fields = {}, agent = 'agent') {
  const unit = { building: 'Quay', number: String((lastLine += 1)) };
  const deal = await succeed(site, agent, 'POST /api/deals', {
    kind: 'off-plan',
    unit,
    developerName: 'Quay Properties',
    price: 1_000_000,
    ...fields,
  });
  await moveDeal(site, deal, 'agreed', {}, agent);
  const { instalments } = await succeed(site, agent, `GET /api/deals/${deal.id}/money`);
  return { ...deal, instalmentId: instalments[0].id };
}

export const transfer = (amount, more = {}) => ({
  amount,
  paidOn: inDays(0),
  method: 'transfer',
  ...more,
});

/** `holder` is `property/7` or `enquiries/7`. */
export const addDocument = (
  site,
  holder,
  { agent = 'agent', name = 'deed.pdf', bytes = pdf() } = {},
) =>
  succeed(
    site,
    agent,
    `POST /api/${holder}/documents?kind=title-deed`,
    fileForm(bytes, name, 'application/pdf'),
  );

/** Calls as the holder of a link does, with no account. */
export const byLink = (site, { path }, route, payload?) =>
  site.call(null, route, payload, { headers: { 'link-token': path.split('#')[1] } });

export const inDays = (days) =>
  new Date(Date.now() + days * 24 * 3600_000 + 4 * 3600_000).toISOString().slice(0, 10);
