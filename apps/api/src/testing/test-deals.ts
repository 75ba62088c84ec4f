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
