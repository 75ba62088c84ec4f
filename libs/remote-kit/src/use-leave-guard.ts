import { useCallback, useInsertionEffect, useRef } from 'react';
import { useSteadyHost } from './host-context';

/**
 * Has the shell ask before leaving while there are unsaved changes. The returned function lifts the
 * guard at once, for a save that navigates before the next render.
 */
export function useLeaveGuard(hasUnsavedChanges: boolean): () => void {
  const { guardLeave } = useSteadyHost();
  const lift = useRef<() => void>(undefined);

  // Hiding a section ends its other effects, and keeps its changes.
  useInsertionEffect(() => {
    lift.current = hasUnsavedChanges ? guardLeave({ survivesHiding: true }) : undefined;
    return lift.current;
  }, [hasUnsavedChanges, guardLeave]);

  return useCallback(() => lift.current?.(), []);
}
