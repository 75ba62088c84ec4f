interface Field {
  focus(): void;
  nativeElement: HTMLElement | null;
}

/** antd calls a ref again at each render. */
const focused = new WeakSet<HTMLElement>();

/**
 * A dialog's field takes this as its `ref`, in place of `autoFocus`: with reduced motion, antd mounts
 * a dialog's content before it can take the focus.
 */
export function focusOnOpen(field: Field | null): void {
  if (!field?.nativeElement || focused.has(field.nativeElement)) return;
  focused.add(field.nativeElement);
  requestAnimationFrame(() => field.focus());
}
