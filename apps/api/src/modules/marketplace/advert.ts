import { FAQ_LIMITS } from '@agent-panel/domain/listings';
import type { PublicListing } from '@agent-panel/validation/marketplace';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { searchFaqs } from '../faqs';
import {
  findListing,
  owns,
  presentListing,
  watermarking,
  withPendingEdit,
  type ListingRow,
} from '../listings';
import { readLetterhead } from './front/front-store';
import { readPublicAgent } from './public-agents';
import { isProjectShown } from './public-projects';

/** All that a listing's public page shows. */
export async function readAdvert(
  db: Db,
  row: ListingRow,
  caller: Caller | null = null,
): Promise<PublicListing> {
  const listing = presentListing(row, null);
  const faqs = await searchFaqs(db, caller, {
    search: `itemId==${row.id}`,
    page: 0,
    size: FAQ_LIMITS.perProperty,
  });
  return {
    // A marked photo is served only from the version that is public.
    ...(row.isPublic ? (await watermarking(db))(listing) : listing),
    agent: await readPublicAgent(db, row.agentId),
    firm: await readLetterhead(db, row.agencyId),
    hasProjectPage: row.projectId !== null && (await isProjectShown(db, row.projectId)),
    faqs: faqs.content,
  };
}

/** The same of any listing that the caller may see. Only those who may change it get its pending edit. */
export async function previewAdvert(
  db: Db,
  caller: Caller,
  id: number,
  wantsEdit: boolean,
): Promise<PublicListing> {
  const row = await findListing(db, caller, id);
  const isEdited = wantsEdit && row.revision !== null && owns(caller, row);
  return readAdvert(db, isEdited ? { ...withPendingEdit(row), isPublic: 0 } : row, caller);
}
