import * as z from 'zod';

export const unfinishedJob = z.object({
  id: z.int(),
  kind: z.string(),
  title: z.string(),
  attempts: z.int(),
  lastError: z.string().nullable(),
  nextTryAt: z.string().nullable().describe('Null once it has failed for good'),
  createdAt: z.string(),
});

export type UnfinishedJob = z.output<typeof unfinishedJob>;
