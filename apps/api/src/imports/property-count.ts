import { counted } from '@agent-panel/validation/import';

export const properties = (count: number): string =>
  `${counted(count)} ${count === 1 ? 'property' : 'properties'}`;
