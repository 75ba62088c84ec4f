import { useSteadyHost } from '@agent-panel/remote-kit';

/** A deal's change reaches its listing and its lead, which other apps show. */
export function useAnnounce(): () => void {
  const { events } = useSteadyHost();
  return () => {
    events.emit('listings.changed');
    events.emit('leads.changed');
  };
}
