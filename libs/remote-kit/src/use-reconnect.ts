import { useEffectEvent, useLayoutEffect } from 'react';

const RETRY_MS = 15_000;

/** While something waits to be sent or fetched: tries when the network returns, and now and then in case it was the server. */
export function useReconnect(isWaiting: boolean, tryAgain: () => void): void {
  const retry = useEffectEvent(tryAgain);
  // Before the paint: a network that returned just after the failure was shown would go unheard.
  useLayoutEffect(() => {
    if (!isWaiting) return undefined;
    const listener = (): void => retry();
    const timer = setInterval(listener, RETRY_MS);
    addEventListener('online', listener);
    return () => {
      clearInterval(timer);
      removeEventListener('online', listener);
    };
  }, [isWaiting]);
}
