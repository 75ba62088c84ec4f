import { ANONYMOUS, request, callTo, type Credentials } from '@agent-panel/api-client';
import type { Release, Site } from '@agent-panel/validation/core';
import { observable } from '../observable';
import { session } from '../session';
import { withLocalRemote } from './local-remote';
import { forgetRemote, loadedRemote } from './remote-loader';

interface SiteState {
  site?: Site;
  error?: unknown;
}

const TIMEOUT = { timeoutMs: 8000 };

const state = observable<SiteState>({});
/** What everyone gets, and what one account was given on trial. */
let shown: { live: Site; owner: Credentials | undefined; trials: Release[] } | undefined;

/** The tab's account, also while its sign-in is interrupted. */
function currentOwner(): Credentials | undefined {
  const { profile, credentials, interrupted } = session.getState();
  return profile ? credentials : interrupted?.credentials;
}

/** If they cannot be read, the live releases will do. */
async function trialsOf(owner: Credentials | undefined, live: Site): Promise<Release[]> {
  if (!owner || !live.hasTrials) return [];
  return request<Release[]>(owner, callTo('GET /api/releases/trials', TIMEOUT)).catch(() => []);
}

const readLive = (): Promise<Site> => request<Site>(ANONYMOUS, callTo('GET /api/site', TIMEOUT));

function withTrials(live: Site, trials: Release[]): Promise<Site> {
  const others = live.releases.filter(({ name }) => !trials.some((trial) => trial.name === name));
  return withLocalRemote({ ...live, releases: [...others, ...trials] });
}

async function show(live: Site): Promise<void> {
  const owner = currentOwner();
  const trials = await trialsOf(owner, live);
  const site = await withTrials(live, trials);
  if (owner !== currentOwner()) return show(live);

  // One account's trial is not left to the next.
  if (shown && shown.owner !== owner)
    for (const { name } of [...shown.trials, ...trials]) forgetRemote(name);
  shown = { live, owner, trials };
  state.set({ site });
}

/** Reads the settings and the release list. A failure keeps what was read before. */
export async function loadSite(): Promise<void> {
  try {
    await show(await readLive());
  } catch (error) {
    state.set({ ...state.get(), error });
  }
}

const entriesOf = (releases: Release[]): string =>
  releases
    .map(({ entry }) => entry)
    .sort()
    .join();

/** Whether a page that was loaded now would run other releases than this one does. */
export async function hasNewerReleases(): Promise<boolean> {
  const live = await readLive();
  const { releases } = await withTrials(live, await trialsOf(currentOwner(), live));
  const running = state.get().site?.releases.map((one) => loadedRemote(one.name)?.asked ?? one);
  return running !== undefined && entriesOf(running) !== entriesOf(releases);
}

/** While there are trials, the list depends on who is signed in, and no remote is shown until it is known. */
export function followAccount(): void {
  session.subscribe(() => {
    if (!shown?.live.hasTrials || shown.owner === currentOwner() || !state.get().site) return;
    state.set({});
    void show(shown.live);
  });
}

export const useSite = state.use;
