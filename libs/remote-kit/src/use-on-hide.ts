import { useEffect, useInsertionEffect, useRef } from 'react';

/** Runs when the section is hidden, and not when it ends: for what should not be there on the way back. */
export function useOnHide(onHide: () => void): void {
  const latest = useRef<() => void>(undefined);

  // Hiding leaves this effect running, and ends the next.
  useInsertionEffect(() => {
    latest.current = onHide;
    return () => (latest.current = undefined);
  });
  useEffect(() => () => latest.current?.(), []);
}
