// Every GET of the OpenAPI document, as an address that a member of the large firm can ask for.

const DAY_MS = 86_400_000;
const daysOn = (days) => new Date(Date.now() + days * DAY_MS).toISOString();
const day = (days) => daysOn(days).slice(0, 10);

const REQUIRED = {
  q: 'marina',
  latitude: 25.08,
  longitude: 55.14,
  roleId: 3,
  accLoginId: 1001,
  figure: 'leads',
  from: day(-30),
  to: day(0),
};

const QUERIES = {
  '/api/viewings': { from: daysOn(0), until: daysOn(7) },
  '/api/compliance/files/download': { from: day(-2), to: day(0) },
};

/** The screens' searches and filters, beside each route's plain call. */
const VARIANTS = [
  '/api/contacts?q=client 77',
  '/api/enquiries/search?q=client777',
  '/api/enquiries/search?q=client',
  '/api/enquiries/search?status=NEW',
  '/api/agency/stock?q=home 77',
  '/api/property/mine?q=home 77',
  '/api/deals?stage=won',
  '/api/deals?q=home 77',
];

/** They answer with all that there is, and so may cost what they return. */
export const isDownload = (route) =>
  /export(-csv|-xlsx)?$|download$|\.(xml|ics)$|^\/api\/enquiries(\/(agent|agency)\/\{id\})?$/.test(
    route,
  );

/** Each reads one record by a key that this firm lacks, or needs an outside service. */
export const mayGoUnanswered = (route) =>
  /\{(token|file|name|hookId)\}|\/links\/|\/places|\/(drafts|documents|locked-files|imports|approve-all|requests|projects|submissions|developer)\/\{id\}|live-listings/.test(
    route,
  );

function addressOf(route, parameters, ids) {
  const query = parameters
    .filter((each) => each.in === 'query' && each.required)
    .map(({ name }) => [name, REQUIRED[name] ?? 'none']);
  const path = route.replace(/(\w+)\/\{id\}|\{\w+\}/g, (_, kind) =>
    kind ? `${kind}/${ids[kind] ?? 1}` : 'none',
  );
  return `${path}?${new URLSearchParams(QUERIES[route] ?? query)}`;
}

/** `ids` has a record's id by the word before it in a path. Gives addresses by their routes. */
export async function everyRead(call, ids) {
  const { paths } = (await call('GET /api/docs/json')).body;
  const reads = Object.entries(paths).flatMap(([route, { get }]) =>
    get ? [[route, addressOf(route, get.parameters ?? [], ids)]] : [],
  );
  return new Map([...reads, ...VARIANTS.map((address) => [address, address])]);
}
