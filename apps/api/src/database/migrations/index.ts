import type { Migration } from '../migration';
import { accounts } from './001-accounts';
import { referenceAndUploads } from './002-reference-and-uploads';
import { listings } from './003-listings';
import { faqs } from './004-faqs';

/** They run in the order of their names. A released one is never edited: add the next number. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': accounts,
  '002-reference-and-uploads': referenceAndUploads,
  '003-listings': listings,
  '004-faqs': faqs,
};
