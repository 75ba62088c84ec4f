import { readBuild } from '../../modules/releases';
import { isLoopback } from '../../platform/settings/settings';
import type { ReleaseSite, Typed } from './release-site';

const TIMEOUT_MS = 120_000;

function addressOf(text: string): URL {
  const url = URL.parse(text.trim());
  if (url?.protocol !== 'https:' && !(url?.protocol === 'http:' && isLoopback(url.hostname)))
    throw new Error(
      'SITE_URL must be an https:// address, or http:// on this machine, since the token is sent to it.',
    );
  return url;
}

async function refusalIn(response: Response, { origin }: URL): Promise<string> {
  // No release route of ours answers 404.
  if (response.status === 404)
    return `${origin} takes no release tokens. Check SITE_URL, or deploy a later version of the server.`;
  const isOurs = response.headers.get('content-type')?.includes('json');
  const { message } = isOurs ? ((await response.json()) as { message?: string }) : {};
  return message ?? `${origin} answered ${response.status} ${response.statusText}.`;
}

/** For a team, which has the site's address and its remote's token, and nothing else. */
export function siteOverHttp(address: string, token: string): ReleaseSite {
  const site = addressOf(address);

  async function call<Answer>(route: string, query: Typed, body?: FormData): Promise<Answer> {
    const [method, path = ''] = route.split(' ');
    const url = new URL(path, site);
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) url.searchParams.set(name, value);
    const response = await fetch(url, {
      method,
      body,
      headers: { authorization: `Bearer ${token.trim()}` },
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(({ cause, message }: Error) => {
      throw new Error(`${site.origin} did not answer`, { cause: cause ?? new Error(message) });
    });
    if (!response.ok) throw new Error(await refusalIn(response, site));
    return (await response.json()) as Answer;
  }

  return {
    async publishFolder(folder, about) {
      const form = new FormData();
      for (const [file, bytes] of await readBuild(folder))
        form.append(file, new Blob([new Uint8Array(bytes)]));
      return call('PUT /api/releases/build', about, form);
    },
    publishUrl: (url, about) => call('PUT /api/releases/hosted-build', { ...about, url }),
    list: (remote) => call('GET /api/releases', { remote }),
    change: (action, remote, about) =>
      call(`PUT /api/releases/${encodeURIComponent(remote)}/${action}`, about),
  };
}
