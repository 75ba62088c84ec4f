import { client } from '../operations/site-client.mjs';

/** These answer from something other than the site's stored data, with a file, or to a link alone. */
const PASSED_OVER =
  /^\/api\/(places\/|media\/|links\/|releases|site$|health$|admin\/jobs|property\/export-xlsx$)|\{(token|name|file)\}/;
/** Ids are tried in order until this many in a row get the same answers: none, or an empty list. */
const LONGEST_GAP = 10;
const LAST_ID = 500;

/** An export or an opened document adds to the audit trail, so they are recorded first and read again last. */
export const isAudited = (address) =>
  address.includes('/export') || address.includes('/api/documents/');

const pathsOf = ({ paths }) =>
  Object.entries(paths)
    .filter(([path, { get }]) => get && !PASSED_OVER.test(path))
    .sort(([one], [other]) => isAudited(other) - isAudited(one))
    .map(([path, { get }]) => ({ path, parameters: get.parameters ?? [] }));

/**
 * What each reader gets from every route that reads, for every id and page, keyed `reader address`.
 * `given` has values for the parameters that cannot be counted through.
 */
export async function readSite({ url, document, tokens, given }) {
  const answers = {};

  async function read(path, query) {
    const address = `${path}?${new URLSearchParams(query)}`;
    const bodies = [];
    for (const [reader, token] of Object.entries(tokens)) {
      const { status, body } = await client(url, token)(`GET ${address}`);
      if (status === 200) bodies.push((answers[`${reader} ${address}`] = body));
      else if (![403, 404].includes(status)) throw new Error(`${address} answered ${status}`);
    }
    if (bodies.some(({ last }) => last === false))
      await read(path, { ...query, page: (query.page ?? 0) + 1 });
    return JSON.stringify(bodies);
  }

  async function readEveryId(path, query) {
    for (let id = 1, gap = 0, previous; gap < LONGEST_GAP; id += 1) {
      if (id > LAST_ID) throw new Error(`${path} has an answer for every id`);
      const answer = await read(path.replace('{id}', id), query);
      gap = answer === previous ? gap + 1 : 0;
      previous = answer;
    }
  }

  for (const { path, parameters } of pathsOf(document)) {
    const query = given[path]?.query ?? {};
    if (!parameters.some((parameter) => parameter.in === 'path')) await read(path, query);
    else if (given[path]?.id) await read(path.replace('{id}', given[path].id), query);
    else await readEveryId(path, query);
  }
  return answers;
}

/** The last digits of an average depend on the order in which a database adds. */
const isSame = (was, now) =>
  typeof was === 'number' && typeof now === 'number' ? Math.abs(was - now) < 1e-9 : was === now;

/** Where `now` has lost or changed something that `was` holds. It may have more fields. */
export function* differences(was, now, at = '') {
  const areBoth = (test) => test(was) && test(now);
  if (areBoth(Array.isArray) && was.length !== now.length)
    yield `${at} had ${was.length} items, and has ${now.length}`;
  else if (areBoth((value) => value instanceof Object))
    for (const [key, value] of Object.entries(was))
      yield* differences(value, now[key], `${at}.${key}`);
  else if (!isSame(was, now))
    yield `${at} was ${JSON.stringify(was)}, and is ${JSON.stringify(now)}`;
}
