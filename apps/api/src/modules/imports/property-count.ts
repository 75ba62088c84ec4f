import { counted } from '@agent-panel/validation/import';

export const properties = (count: number): string =>
  count === 1 ? '1 property' : `${counted(count)} properties`;
