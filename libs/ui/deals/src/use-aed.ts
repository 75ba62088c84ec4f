import { useFormat } from '@agent-panel/ui/core';

/** Money with its fils, if it has any. */
export function useAed(): (amount: number) => string {
  const format = useFormat();
  return (amount) => format.money(amount, Number.isInteger(amount) ? 0 : 2);
}
