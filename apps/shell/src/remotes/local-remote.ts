import { ANONYMOUS, request } from '@agent-panel/api-client';
import type { ReleaseManifest, Site } from '@agent-panel/validation/core';

/** Set by hand in the browser's console, never from a link: nobody else can choose what a browser runs. */
const KEY = 'localRemote';

/** The address of the dev server that this browser was pointed at, if the site allows that. */
export function localRemoteOrigin({ config }: Site): string | null {
  const origin = localStorage.getItem(KEY)?.replace(/\/$/, '') ?? '';
  return config.allowsLocalRemotes && /^http:\/\/(localhost|127\.0\.0\.1):\d+$/.test(origin)
    ? origin
    : null;
}

export function stopUsingLocalRemote(): void {
  localStorage.removeItem(KEY);
  location.reload();
}

/** The site with the developer's own build in place of that remote's release. Unchanged if their server is down. */
export async function withLocalRemote(site: Site): Promise<Site> {
  const origin = localRemoteOrigin(site);
  const manifest =
    origin &&
    (await request<ReleaseManifest>(ANONYMOUS, {
      url: `${origin}/release.json`,
      timeoutMs: 5000,
    }).catch(() => null));
  if (!manifest) return site;
  const others = site.releases.filter(({ name }) => name !== manifest.name);
  return { ...site, releases: [...others, { ...manifest, entry: `${origin}/remote-entry.js` }] };
}
