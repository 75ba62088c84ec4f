import * as z from 'zod';

const NOT_A_FLAG = 'keepLive must be true or false.';

export const keepLive = z
  .boolean(NOT_A_FLAG)
  .optional()
  .describe('An approved property stays as it is, and public, until the changes are approved');

export const wholeListing = z
  .boolean()
  .optional()
  .describe('Rejects the property itself, and not only the changes that wait beside it');

export const listingQuery = z.object({
  withPendingEdit: z
    .stringbool()
    .optional()
    .describe('For its agent and reviewers: the property as it would be with its pending changes'),
});
