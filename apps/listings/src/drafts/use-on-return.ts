import { useOnHide } from '@agent-panel/remote-kit';
import { useEffect, useEffectEvent, useRef } from 'react';

const EVERY_MS = 30_000;

/** Runs when the agent comes back from another section, tab or window, and now and then while they stay. */
export function useOnReturn(onReturn: () => void): void {
  const run = useEffectEvent(() => document.hidden || onReturn());
  const wasHidden = useRef(false);
  useOnHide(() => (wasHidden.current = true));

  useEffect(() => {
    const listener = (): void => void run();
    if (wasHidden.current) listener();
    const timer = setInterval(listener, EVERY_MS);
    addEventListener('focus', listener);
    document.addEventListener('visibilitychange', listener);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', listener);
      document.removeEventListener('visibilitychange', listener);
    };
  }, []);
}
