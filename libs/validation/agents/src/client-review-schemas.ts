import { CLIENT_REVIEW_SORTS } from '@agent-panel/domain/core';
import * as z from 'zod';
import { pageSize, searchQuery } from '@agent-panel/validation/core';

export const clientReviewQuery = searchQuery.extend({
  size: pageSize.default(10),
  sort: z.enum(CLIENT_REVIEW_SORTS).default('newest'),
});

export const clientReviewOutput = z.object({
  reviewId: z.int(),
  accLoginId: z.int().describe('The agent who is reviewed'),
  loginId: z.int().nullable().describe('The author; null for one without an account'),
  authorName: z.string().nullable(),
  ratingCount: z.number(),
  review: z.string(),
  likes: z.int(),
  isLiked: z.boolean(),
  status: z.enum(['PENDING', 'APPROVED', 'REJECTED']),
  createdAt: z.string(),
});

export const clientReviewDecision = z.object({
  status: z.enum(['APPROVED', 'REJECTED'], 'Status must be APPROVED or REJECTED.'),
  seenStatus: clientReviewOutput.shape.status.describe(
    "The status that the admin saw. A review's words never change, so this is its version.",
  ),
});

export const ratingSummary = z.object({
  total: z.int(),
  average: z.number(),
  recommendPercent: z.int(),
  stars: z.array(z.object({ stars: z.int(), count: z.int() })),
});

export const publicReview = clientReviewOutput.pick({
  reviewId: true,
  authorName: true,
  ratingCount: true,
  review: true,
  createdAt: true,
});

export type PublicReview = z.output<typeof publicReview>;
export type ClientReviewQuery = z.output<typeof clientReviewQuery>;
export type ClientReview = z.output<typeof clientReviewOutput>;
