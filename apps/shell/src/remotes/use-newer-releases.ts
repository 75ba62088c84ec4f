import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { hasUnsavedWork } from '../host/leave-guard';
import { session } from '../session';
import { hasNewerReleases } from './site';

/** The least time between two questions to the server. */
const PAUSE_MS = 15_000;
/** After a shorter time away, such as a phone call, the user expects the screen as they left it. */
const LONG_AWAY_MS = 30 * 60_000;

let askedAt = Date.now();

async function reloadIfNewer(): Promise<void> {
  if (Date.now() - askedAt < PAUSE_MS) return;
  askedAt = Date.now();

  const untouched = new AbortController();
  const { signal } = untouched;
  for (const event of ['pointerdown', 'keydown'])
    addEventListener(event, () => untouched.abort(), { capture: true, signal });
  const isNewer = await hasNewerReleases().catch(() => false);
  const isFree = !signal.aborted && !hasUnsavedWork() && session.getState().profile !== null;
  untouched.abort();

  if (isNewer && isFree) location.reload();
  else if (isNewer) askedAt = 0;
}

/** Takes a newer release as a section is opened, or on coming back after long, unless that would lose anything. */
export function useNewerReleases(): void {
  const section = useSearchParams()[0].get('section');
  useEffect(() => void reloadIfNewer(), [section]);

  useEffect(() => {
    let hiddenAt = Date.now();
    function onVisibility(): void {
      if (document.hidden) hiddenAt = Date.now();
      else if (Date.now() - hiddenAt > LONG_AWAY_MS) void reloadIfNewer();
    }
    document.addEventListener('visibilitychange', onVisibility);
    return () => document.removeEventListener('visibilitychange', onVisibility);
  }, []);
}
