import { ANONYMOUS, request, callTo } from '@agent-panel/api-client';
import type { Site } from '@agent-panel/validation/core';
import { observable } from '../observable';
import { withLocalRemote } from './local-remote';

interface SiteState {
  site?: Site;
  error?: unknown;
}

const state = observable<SiteState>({});

/** Reads the settings and the release list. A failure keeps what was read before. */
export async function loadSite(): Promise<void> {
  try {
    const site = await request<Site>(ANONYMOUS, callTo('GET /api/site', { timeoutMs: 8000 }));
    state.set({ site: await withLocalRemote(site) });
  } catch (error) {
    state.set({ ...state.get(), error });
  }
}

export const useSite = state.use;
