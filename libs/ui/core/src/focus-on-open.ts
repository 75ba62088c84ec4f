interface Field {
  focus(): void;
  nativeElement: HTMLElement | null;
}

/** antd calls a ref again at each render. */
const focused = new WeakSet<HTMLElement>();

const MOST_FRAMES = 10;

/** A dialog underneath takes the focus back until the new one has set its own trap. */
function focusSoon(field: Field, frames: number): void {
  requestAnimationFrame(() => {
    // On a busy phone the frame can come after the user has begun in another field.
    const typingIn = document.activeElement?.closest('input, textarea')?.closest('[role=dialog]');
    if (typingIn?.contains(field.nativeElement)) return;
    field.focus();
    const hasIt = field.nativeElement?.contains(document.activeElement) ?? true;
    if (!hasIt && frames > 0) focusSoon(field, frames - 1);
  });
}

/**
 * A dialog's field takes this as its `ref`, in place of `autoFocus`: with reduced motion, antd mounts
 * a dialog's content before it can take the focus.
 */
export function focusOnOpen(field: Field | null): void {
  if (!field?.nativeElement || focused.has(field.nativeElement)) return;
  focused.add(field.nativeElement);
  focusSoon(field, MOST_FRAMES);
}
