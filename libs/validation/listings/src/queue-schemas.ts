import { id, MAX_PAGE_SIZE, searchQuery } from '@agent-panel/validation/core';
import * as z from 'zod';

export const MAX_APPROVED_AT_ONCE = 50_000;
export const MAX_PASSED_OVER_LISTED = 500;

const NO_SEARCH = 'Give a search that says which properties to approve.';

export const approveAllInput = z.object({
  search: searchQuery.shape.search
    .unwrap()
    .refine((search) => search.trim() !== '', NO_SEARCH)
    .describe('An RSQL filter, as in `GET /api/property/search`'),
});

export const approveSeveralInput = z.object({
  listings: z
    .array(z.object({ id, version: z.int() }))
    .min(1)
    .max(MAX_PAGE_SIZE),
});

export const severalApproved = z.object({
  refused: z.array(z.object({ id: z.int(), message: z.string() })),
});

export type SeveralApproved = z.output<typeof severalApproved>;

export const approvalRun = z.object({
  id: z.int(),
  isFinished: z.boolean(),
  total: z.int(),
  approved: z.int(),
  passedOver: z.int(),
  reasons: z
    .array(z.object({ id: z.int(), name: z.string(), reference: z.string(), message: z.string() }))
    .describe(`The first ${MAX_PASSED_OVER_LISTED} properties that were passed over`),
});

export const queueSources = z.object({
  agents: z.array(z.object({ id: z.int(), name: z.string(), count: z.int() })),
  imports: z.array(
    z.object({
      id: z.int(),
      agentId: z.int(),
      fileName: z.string(),
      importedAt: z.string(),
      count: z.int(),
    }),
  ),
});

export type ApprovalRun = z.output<typeof approvalRun>;
export type QueueSources = z.output<typeof queueSources>;
