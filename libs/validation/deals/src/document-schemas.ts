import { DOCUMENT_KINDS } from '@agent-panel/domain/deals';
import * as z from 'zod';

export const documentQuery = z.object({ kind: z.enum(DOCUMENT_KINDS).default('other') });

export const documentOutput = z.object({
  id: z.int(),
  kind: z.enum(DOCUMENT_KINDS),
  name: z.string(),
  size: z.int(),
  createdAt: z.string(),
});

export type PrivateDocument = z.output<typeof documentOutput>;
