import { useHost } from '@agent-panel/remote-kit';
import { useEffect } from 'react';

const LOOK_EVERY_MS = 100;

/** A choice from a list, such as `area`, is the control `area_id`. */
const controlOf = (name: string): HTMLElement | null =>
  document.getElementById(name) ?? document.getElementById(`${name}_id`);

export function goToField(name: string): void {
  const control = controlOf(name);
  control?.scrollIntoView({ block: 'center' });
  control?.focus({ preventScroll: true });
}

/** Opens the form at the field that the address names, as a link from another section does. */
export function useLinkedField(): void {
  const { params, setParams } = useHost().navigation;
  const field = params['field'];
  useEffect(() => {
    if (!field) return;
    // Some fields come only once their lists have loaded.
    const timer = setInterval(() => {
      if (!controlOf(field)) return;
      clearInterval(timer);
      goToField(field);
      setParams({ field: undefined }, { replace: true });
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [field, setParams]);
}
