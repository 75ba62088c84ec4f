import * as z from 'zod';
import { wholeNumber } from './field-schemas';

export const MAX_PAGE_SIZE = 200;
const MAX_PAGE = 1_000_000;
const MAX_FILTER_LENGTH = 2000;

export interface Page<Item> {
  content: Item[];
  /** Counted from 0. */
  number: number;
  size: number;
  totalElements: number;
  totalPages: number;
  numberOfElements: number;
  first: boolean;
  last: boolean;
  empty: boolean;
}

/** All of a page but its `content`. */
export const pageCounts = z.object({
  number: z.int(),
  size: z.int(),
  totalElements: z.int(),
  totalPages: z.int(),
  numberOfElements: z.int(),
  first: z.boolean(),
  last: z.boolean(),
  empty: z.boolean(),
});

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>, Page<Item>> {
  return z.object({ content: z.array(item as z.ZodType<Item, Item>), ...pageCounts.shape });
}

export const pageSize = z.coerce
  .number('Size must be a number.')
  .pipe(wholeNumber('Size', 1, MAX_PAGE_SIZE));

export const pageQuery = z.object({
  page: z.coerce
    .number('Page must be a number.')
    .pipe(wholeNumber('Page', 0, MAX_PAGE))
    .default(0),
  size: pageSize.default(12),
});

export const searchQuery = pageQuery.extend({
  search: z
    .string()
    .max(MAX_FILTER_LENGTH, `A filter can have at most ${MAX_FILTER_LENGTH} characters.`)
    .optional()
    .describe('An RSQL filter, such as `listingStatus.id==1 and name=like="*sea view*"`'),
});

export type PageQuery = z.output<typeof pageQuery>;
export type SearchQuery = z.output<typeof searchQuery>;
