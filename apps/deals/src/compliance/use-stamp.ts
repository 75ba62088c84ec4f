import { isolate } from '@agent-panel/domain/core';
import { useFormat } from '@agent-panel/ui/core';

/** "Sara Haddad · 14 Mar 2026" */
export function useStamp(): (stamp: { by: string; at: string }) => string {
  const format = useFormat();
  return ({ by, at }) => `${isolate(by)} · ${format.date(at)}`;
}
