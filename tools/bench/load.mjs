// Fifty connections read and write for a minute, while the server's memory is sampled.
import autocannon from 'autocannon';
import { startServer } from '../e2e/test-server.mjs';
import { listing } from '../operations/site-client.mjs';
import { filledData, listingSearch, signInAgent } from './rig/demo-data.mjs';
import { median, megabytes, report } from './rig/figures.mjs';

const CONNECTIONS = 50;
const SECONDS = 60;

const dataDir = await filledData({ listings: 100_000, inquiries: 100_000, agents: 100 });
const { url, pid, stop } = await startServer({ dataDir });
const { headers, agentId } = await signInAgent(url);

const write = (method, fields) => ({
  method,
  headers: { ...headers, 'content-type': 'application/json' },
  body: JSON.stringify(fields),
});
const ownListing = (request, { id }) => ({ ...request, path: `/api/property/${id}` });

const requests = [
  { path: listingSearch(agentId, { text: 'view' }) },
  { path: '/api/property/counts' },
  {
    ...write('POST', listing('Under load')),
    path: '/api/property',
    onResponse: (_status, body, context) => (context.id = JSON.parse(body).id),
  },
  { setupRequest: ownListing },
  { path: '/api/enquiries/search?size=10' },
  { ...write('PUT', { city: 'Dubai' }), path: '/api/profile' },
  { path: listingSearch(agentId) },
  { method: 'DELETE', setupRequest: ownListing },
];

const samples = [];
const sampler = setInterval(() => samples.push(megabytes(pid, 'VmRSS')), 1000);
const result = await autocannon({
  url,
  headers,
  requests,
  connections: CONNECTIONS,
  duration: SECONDS,
});
clearInterval(sampler);
await stop();

const [middle, end] = [samples.slice(20, 30), samples.slice(-10)].map(median);
report(`${CONNECTIONS} connections for ${SECONDS} s, three requests in eight a write`, [
  ['Requests', result.requests.total],
  ['Errors and refusals', result.errors + result.non2xx, { most: 0 }],
  ['Latency p99, ms', result.latency.p99],
  ['Memory at the end, MB', end],
  ['Memory at the end / at 25 s', end / middle, { most: 1.1 }],
]);
