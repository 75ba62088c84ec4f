// What is done to the demo before it is recorded, so that the record holds every kind of stored thing.
import assert from 'node:assert/strict';
import { decodeJwt } from 'jose';
import { TOTP } from 'otpauth';
import { AGENT, client, fileForm, listing, photoForm, signIn } from '../operations/site-client.mjs';

const succeeding = (url, token) => async (route, body, headers) => {
  const answer = await client(url, token)(route, body, headers);
  assert.ok(answer.status < 300, `${route}: ${JSON.stringify(answer.body)}`);
  return answer.body;
};

const READERS = ['agent', 'agent2', 'admin', 'developer', 'agency', 'manager', 'coordinator'];

/** Each demo account's token, by its name. */
export async function signInEveryone(url) {
  const tokens = {};
  for (const name of READERS)
    tokens[name] = await signIn(url, { ...AGENT, email: `${name}@example.com` });
  return tokens;
}

const STOCK = `name,amount,landArea,address,reference
Imported loft,990000,700,Business Bay,OLD-1
شقة مستوردة,1250000.5,820,"Marina, Dubai",OLD-2
Imported and edited,750000,510,JVC,OLD-3`;

/** A day's work on top of the demo. Resolves to the address of a photo that it uploaded. */
export async function agentsDay(url, token) {
  const call = succeeding(url, token);
  const photo = (await call('POST /api/upload/main', await photoForm())).url;
  await call(
    'POST /api/property',
    listing('With a photo', { propertyMedia: [{ url: photo, isFeatured: true }] }),
  );
  await call('PUT /api/drafts/half-typed', {
    values: { name: 'Half typed', amount: 12 },
    version: 0,
  });

  const columns = STOCK.split('\n')[0].split(',');
  const mapping = JSON.stringify(Object.fromEntries(columns.map((name) => [name, name])));
  await call('POST /api/property/upload-csv', fileForm(STOCK, 'stock.csv', { mapping }));
  const { content } = await call('GET /api/property/search?search=name=like="*and edited*"');
  const imported = await call(`GET /api/property/${content[0].id}`);
  await call('PUT /api/property', { ...imported, amount: 700_000, description: '<p>Reduced</p>' });

  // The site has no mail server, so this inquiry's email stays due.
  const agentId = decodeJwt(token).sub;
  const [advert] = (await call(`GET /api/public/properties?agentId=${agentId}`)).content;
  const visitor = { name: 'Sam', email: 'sam@example.com', phone: '+971 50 123 4567' };
  await call('POST /api/enquiries', { ...visitor, propertyId: advert.id, message: 'Is it free?' });
  return photo;
}

/** Two people merged, two parted, and one with three leads. Resolves to a lead of the last. */
async function keepClients(call) {
  async function add(name, phone, email) {
    const { id } = await call('POST /api/enquiries/leads', { source: 'call', name, phone, email });
    return { id, contactId: (await call(`GET /api/enquiries/${id}/client`)).contactId };
  }
  const kept = await add('Demo Yıldız', '050 700 0001');
  const { contactId } = await add('D. Yildiz', null, 'yildiz@example.com');
  await call(`POST /api/contacts/${kept.contactId}/merge`, { contactId });

  const shared = await add('Demo Husband', '050 700 0002');
  await add('Demo Wife', '050 700 0002');
  const { entries } = await call(`GET /api/contacts/${shared.contactId}`);
  await call(`POST /api/contact-entries/${entries[0].id}/separate`);

  const { id } = await add('ديمو الهاشمي', '050 700 0003', 'hashimi@example.com');
  await add('Demo Al-Hashimi', '050 700 0003');
  await add('Demo Al-Hashimi', '050 700 0004', 'Hashimi@example.com');
  return id;
}

/**
 * A firm's day. Resolves to what it handed out: the calls that its links make, the way in for its
 * website's leads, and the coordinator's second factor.
 */
export async function firmsDay(url, tokens) {
  const [agent, manager, coordinator] = ['agent2', 'manager', 'coordinator'].map((name) =>
    succeeding(url, tokens[name]),
  );
  const inquiryId = await keepClients(agent);
  const agentId = decodeJwt(tokens.agent2).sub;
  const { content } = await agent(`GET /api/public/properties?agentId=${agentId}`);
  const [forSale, sold] = content.map(({ id }) => id);

  const owner = { ownerName: 'Demo Yıldız', ownerPhone: '050 700 0001', unitNumber: '1204' };
  await agent(`PUT /api/property/${forSale}/private`, owner);
  const report = await agent(`PUT /api/property/${forSale}/report/link`);
  const shortlist = await agent('POST /api/shortlists', { inquiryId, listingIds: [forSale] });
  await agent(`PUT /api/enquiries/${inquiryId}/requirement`, { purpose: 'buy', minBeds: 2 });
  const passport = fileForm('%PDF-1.4\n%%EOF\n', 'passport.pdf');
  await agent(`POST /api/enquiries/${inquiryId}/documents?kind=other`, passport);
  await agent('PUT /api/drafts/in-the-firm', { values: { name: 'In the firm' }, version: 0 });
  const deal = await agent('POST /api/deals', { listingId: sold, inquiryId, price: 2_000_000 });
  await agent(`PUT /api/deals/${deal.id}/stage`, { stage: 'won' });

  const [invited] = await manager('PUT /api/agency/invited', { emails: 'new@example.com' });
  const { key } = await manager('PUT /api/agency/portals/connections/website', {});
  const { bayutFeedUrl, connections } = await manager('GET /api/agency/portals');
  const { hookUrl } = connections.find(({ kind }) => kind === 'website');
  const { secret } = await coordinator('PUT /api/auth/second-factor/secret', AGENT);
  const code = new TOTP({ secret }).generate();
  const { codes } = await coordinator('PUT /api/auth/second-factor/on', { code });

  const tokenOf = (path) => path.split('#')[1];
  return {
    links: [
      ['GET /api/links/report', undefined, { 'link-token': tokenOf(report.link.path) }],
      ['GET /api/links/shortlist', undefined, { 'link-token': tokenOf(shortlist.link.path) }],
      [`GET ${(await manager('PUT /api/calendar-address')).path}`],
      [`GET ${new URL(bayutFeedUrl).pathname}`],
      ['POST /api/auth/invitation/read', { token: tokenOf(invited.link) }],
    ].map(([route, body, headers]) => ({ route, body, headers })),
    website: { path: new URL(hookUrl).pathname, key },
    secondFactor: { secret, codes },
  };
}
