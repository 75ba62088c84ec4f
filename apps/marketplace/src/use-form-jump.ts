import { useRef, type RefObject } from 'react';

/** On a phone the form is below the page's details. This gives its panel's ref, and a jump to its first field. */
export function useFormJump(): [RefObject<HTMLElement | null>, () => void] {
  const panel = useRef<HTMLElement>(null);
  function jump(): void {
    panel.current?.scrollIntoView();
    panel.current?.querySelector('input')?.focus({ preventScroll: true });
  }
  return [panel, jump];
}
