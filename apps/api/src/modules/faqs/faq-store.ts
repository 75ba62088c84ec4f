import { phrase } from '@agent-panel/domain/core';
import { FAQ_LIMITS, LISTING_STATUS } from '@agent-panel/domain/listings';
import type { Faq, FaqText, NewFaq } from '@agent-panel/validation/listings';
import type { Page, SearchQuery } from '@agent-panel/validation/core';
import type { Generated } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { HttpError, notFound } from '../../platform/http/http-error';
import { findOwnListing, visibleTo } from '../listings';
import { filterToSql, type FilterFields } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';

export interface FaqsTable extends Omit<Faq, 'id'> {
  id: Generated<number>;
}

declare module '../../platform/database/tables' {
  interface Tables {
    faqs: FaqsTable;
  }
}

const FIELDS: FilterFields = {
  id: { column: 'faqs.id', type: 'integer' },
  faqType: { column: 'faqs.faqType', type: 'text' },
  itemId: { column: 'faqs.itemId', type: 'integer' },
};

/** A FAQ is seen by whoever may see its property. */
export function searchFaqs(db: Db, caller: Caller | null, query: SearchQuery): Promise<Page<Faq>> {
  const faqs = db
    .selectFrom('faqs')
    .innerJoin('listings', 'listings.id', 'faqs.itemId')
    .leftJoin('projects', 'projects.id', 'listings.projectId')
    .selectAll('faqs')
    .where(visibleTo(caller, 'rows'))
    .where(filterToSql(query.search, FIELDS))
    .orderBy('faqs.id');
  return readPage(faqs, query, (faq) => faq);
}

export async function createFaq(db: Db, agent: Caller, faq: NewFaq): Promise<Faq> {
  const listing = await findOwnListing(db, agent, faq.itemId);
  if (listing.statusId !== LISTING_STATUS.public)
    throw new HttpError(409, 'FAQs can be added once the property is public.');

  const existing = await db
    .selectFrom('faqs')
    .select('id')
    .where('itemId', '=', faq.itemId)
    .execute();
  if (existing.length >= FAQ_LIMITS.perProperty)
    throw new HttpError(
      409,
      phrase('A property can have at most {{perProperty}} FAQs.', {
        perProperty: FAQ_LIMITS.perProperty,
      }),
    );

  return db
    .insertInto('faqs')
    .values({ ...faq, created: new Date().toISOString() })
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function checkOwnFaq(db: Db, agent: Caller, id: number): Promise<void> {
  const faq = await db.selectFrom('faqs').select('itemId').where('id', '=', id).executeTakeFirst();
  if (!faq) throw notFound('FAQ');
  await findOwnListing(db, agent, faq.itemId);
}

export async function updateFaq(db: Db, agent: Caller, id: number, text: FaqText): Promise<Faq> {
  await checkOwnFaq(db, agent, id);
  return db
    .updateTable('faqs')
    .set({ ...text, updated: new Date().toISOString() })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('FAQ'));
}

export async function deleteFaq(db: Db, agent: Caller, id: number): Promise<void> {
  await checkOwnFaq(db, agent, id);
  await db.deleteFrom('faqs').where('id', '=', id).execute();
}
