import { useHost } from '@agent-panel/remote-kit';
import { useEffect } from 'react';

/** A choice from a list, such as `area`, is the control `area_id`. */
export function goToField(name: string): void {
  const control = document.getElementById(name) ?? document.getElementById(`${name}_id`);
  control?.scrollIntoView({ block: 'center' });
  control?.focus({ preventScroll: true });
}

/** Opens the form at the field that the address names, as a link from another section does. */
export function useLinkedField(): void {
  const { params, setParams } = useHost().navigation;
  const field = params['field'];
  useEffect(() => {
    if (!field) return;
    // After the fields that wait for the form's first values.
    const timer = setTimeout(() => {
      goToField(field);
      setParams({ field: undefined }, { replace: true });
    });
    return () => clearTimeout(timer);
  }, [field, setParams]);
}
