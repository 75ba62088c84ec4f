/** What opens over the page and takes the focus with it. */
const LAYERS = '[role=dialog], .ant-popover';

/** Where the focus last was in one layer, or in the page itself. */
interface Stop {
  layer: Element | null;
  element: HTMLElement;
  /** Nearest first. Kept, because an element that is removed no longer leads to them. */
  ancestors: HTMLElement[];
}

const isShown = (element: Element): boolean => element.getClientRects().length > 0;

function ancestorsOf({ parentElement: parent }: HTMLElement): HTMLElement[] {
  return parent && parent !== document.body ? [parent, ...ancestorsOf(parent)] : [];
}

function focusContainer(container: HTMLElement): void {
  if (!container.hasAttribute('tabindex')) {
    container.tabIndex = -1;
    container.addEventListener('blur', () => container.removeAttribute('tabindex'), { once: true });
  }
  container.focus({ preventScroll: true });
}

function returnTo({ element, ancestors }: Stop): void {
  // A button that is drawn anew, as "Choose a picture" becomes "Replace", keeps its id.
  const successor = element.matches('button[id]') ? document.getElementById(element.id) : null;
  const control = successor ?? element;
  if (isShown(control)) control.focus({ preventScroll: true });
  if (document.activeElement === control && isShown(control)) return;

  const container = ancestors.find(isShown);
  if (container) focusContainer(container);
}

/**
 * Gives the focus a place whenever the element that has it is removed or hidden, in any app: the
 * opener of the dialog that closed, or else the nearest container that is left. antd does the
 * first only for a dialog that stays mounted, and whose opener does too.
 */
export function keepFocus(): void {
  let stops: Stop[] = [];

  function recover(): void {
    const last = stops.at(-1);
    if (!last || isShown(last.element)) return;
    const active = document.activeElement;
    if (active && active !== document.body && isShown(active)) return;

    const stop = stops.filter(({ layer }) => !layer || isShown(layer)).at(-1);
    if (stop) returnTo(stop);
    else document.querySelector('main')?.focus({ preventScroll: true });
  }

  // An element that is hidden shrinks to nothing.
  const hiding = new ResizeObserver(() => requestAnimationFrame(recover));

  new MutationObserver(() => {
    if (stops.at(-1)?.element.isConnected === false) recover();
  }).observe(document.body, { childList: true, subtree: true });

  // antd's Upload takes the focus off its button as it opens the file chooser.
  function leaveFileChooser({ target }: Event): void {
    const last = stops.at(-1);
    const isChooser = target instanceof HTMLInputElement && target.type === 'file';
    if (last && isChooser && document.activeElement === document.body) returnTo(last);
  }
  document.addEventListener('change', leaveFileChooser, { capture: true });
  document.addEventListener('cancel', leaveFileChooser, { capture: true });

  document.addEventListener('focusin', ({ target: element }) => {
    if (!(element instanceof HTMLElement)) return;
    const layer = element.closest(LAYERS);
    const depth = layer ? stops.findIndex((stop) => stop.layer === layer) : 0;
    const below = depth < 0 ? stops : stops.slice(0, depth);
    stops = [...below, { layer, element, ancestors: ancestorsOf(element) }];
    hiding.disconnect();
    hiding.observe(element);
  });
}
