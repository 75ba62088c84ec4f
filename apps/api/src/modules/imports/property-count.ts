import { phrase, type Phrase } from '@agent-panel/domain/core';
import { counted } from '@agent-panel/validation/import';

export const properties = (count: number): Phrase =>
  count === 1 ? phrase('1 property') : phrase('{{value}} properties', { value: counted(count) });
