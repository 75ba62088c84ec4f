import { createHash } from 'node:crypto';
import { client } from './site-client.mjs';

const SECRET = 'a-webhook-secret';

/** Connects Bayut for the caller, and gives the path to which it would send leads. */
export async function connectBayut(call) {
  await call('PUT /api/agency/portals/connections/bayut', { hookSecret: SECRET });
  const { connections } = (await call('GET /api/agency/portals')).body;
  return new URL(connections.find(({ kind }) => kind === 'bayut').hookUrl).pathname;
}

/** Sends the lead with this number, signed as Bayut signs it. */
export function sendLead(url, path, number, reference) {
  const lead = {
    id: `lead-${number}`,
    message: 'Is it still available?',
    enquirer: { name: `Client ${number}`, phone_number: `97150${String(1_000_000 + number)}` },
    listing: { reference },
  };
  const signature = createHash('md5')
    .update(SECRET + JSON.stringify(lead))
    .digest('hex');
  return client(url)(`POST ${path}`, lead, { 'x-bayut-signature': signature });
}

/** Calls `send` with each number below `total`, `atOnce` at a time. */
export async function inLanes(total, atOnce, send) {
  let next = 0;
  const lane = async () => {
    while (next < total) await send(next++);
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
}
