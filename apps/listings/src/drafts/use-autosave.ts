import { useEffectEvent, useInsertionEffect, useRef } from 'react';

const PAUSE_MS = 800;
const LONGEST_WAIT_MS = 3000;

/**
 * While something is unsaved, saves when `snapshot` stops changing, every few seconds if it never
 * does, and when the page is put away: a phone closes a page without asking.
 */
export function useAutosave(snapshot: string, isDue: boolean, save: () => void): void {
  const waitingSince = useRef<number>(undefined);
  const saveNow = useEffectEvent(() => {
    waitingSince.current = undefined;
    save();
  });

  // Not an ordinary effect, which would also end when the section is hidden.
  useInsertionEffect(() => {
    if (!isDue) {
      waitingSince.current = undefined;
      return undefined;
    }
    waitingSince.current ??= Date.now();
    const timeLeft = waitingSince.current + LONGEST_WAIT_MS - Date.now();
    const timer = setTimeout(() => saveNow(), Math.min(PAUSE_MS, timeLeft));
    const saveIfHidden = (): void => {
      if (!document.hidden) return;
      clearTimeout(timer);
      saveNow();
    };
    document.addEventListener('visibilitychange', saveIfHidden);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', saveIfHidden);
    };
  }, [snapshot, isDue]);
}
