import { useLeaveGuard, useOnHide } from '@agent-panel/remote-kit';
import { useInsertionEffect, useState, type ReactNode } from 'react';

export interface ChangesHandle {
  note(): void;
  forget(): void;
}

interface Props {
  onReady(handle: ChangesHandle): void;
  /** A draft raises its own guard, and only while it is behind the form. */
  isDraft: boolean;
  /** Its section was hidden with nothing to save. */
  onLeftIdle?(): void;
  children(isChanged: boolean): ReactNode;
}

/** Knows whether the form has changed. In the form's root, that would render every field at the first key. */
export function UnsavedChanges({ onReady, isDraft, onLeftIdle, children }: Props): ReactNode {
  const [isChanged, setIsChanged] = useState(false);
  const liftGuard = useLeaveGuard(isChanged && !isDraft);
  useOnHide(() => !isChanged && onLeftIdle?.());
  // Not a ref, which is empty while the section is hidden: a save may end then.
  useInsertionEffect(() =>
    onReady({
      note: () => setIsChanged(true),
      forget() {
        liftGuard();
        setIsChanged(false);
      },
    }),
  );
  return children(isChanged);
}
