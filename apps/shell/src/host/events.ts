import type { Host } from '@agent-panel/remote-kit';

const bus = new EventTarget();

export const events: Host['events'] = {
  emit: (event) => void bus.dispatchEvent(new Event(event)),
  on(event, listener) {
    bus.addEventListener(event, listener);
    return () => bus.removeEventListener(event, listener);
  },
};
