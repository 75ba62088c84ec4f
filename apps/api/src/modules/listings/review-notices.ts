import type { ListingEvent } from '@agent-panel/domain/listings';
import type { Db } from '../../platform/database/tables';
import { notify, type Notice } from '../notifications';
import type { ListingRow, StoredListing } from './listings-table';

export type Decision = ListingEvent & { type: Exclude<ListingEvent['type'], 'edit'> };

const TITLES: Record<Decision['type'], string> = {
  'admin-approve': '{{name}} is now public',
  'admin-reject': 'An admin rejected {{name}}',
  'developer-approve': 'The developer approved {{name}}',
  'developer-reject': 'The developer rejected {{name}}',
};

const TABS: Record<Decision['type'], Record<string, string>> = {
  'admin-approve': { section: 'admin-reviewed', tab: 'approved' },
  'admin-reject': { section: 'admin-reviewed', tab: 'rejected' },
  'developer-approve': { section: 'admin-reviewed', tab: 'pending' },
  'developer-reject': { section: 'developer-reviewed', tab: 'rejected' },
};

const EDIT_TITLES: Record<Decision['type'], string> = {
  'admin-approve': 'An admin approved your changes to {{name}}',
  'admin-reject': 'An admin rejected your changes to {{name}}',
  'developer-approve': 'The developer approved your changes to {{name}}',
  'developer-reject': 'The developer rejected your changes to {{name}}',
};

export function decisionNotice(
  { id, name }: Pick<StoredListing, 'id' | 'name'>,
  decision: Decision,
  isOfPendingEdit: boolean,
): Notice {
  // Whatever became of an edit, the listing is still among the approved.
  const link = new URLSearchParams(TABS[isOfPendingEdit ? 'admin-approve' : decision.type]);
  if ('reason' in decision) link.set('edit', String(id));
  else link.set('q', name);
  return {
    kind: decision.type,
    title: (isOfPendingEdit ? EDIT_TITLES : TITLES)[decision.type],
    link: `?${link}`,
    subjectId: id,
    subjectName: name,
    detail: 'reason' in decision ? decision.reason : null,
    isPropertyUpdate: true,
  };
}

/** `id` and `name` are those of one of the listings. */
export function manyApprovedNotice(
  type: 'admin-approve' | 'developer-approve',
  { count, ...listing }: { count: number; id: number; name: string },
): Notice {
  if (count === 1) return decisionNotice(listing, { type }, false);
  const isByAdmin = type === 'admin-approve';
  return {
    kind: `${type}-all`,
    title: isByAdmin
      ? 'An admin approved {{name}} of your properties'
      : 'A developer approved {{name}} of your properties',
    link: `?section=admin-reviewed&tab=${isByAdmin ? 'approved' : 'pending'}&sort=changed`,
    subjectId: listing.id,
    subjectName: count.toLocaleString('en'),
    detail: null,
    isPropertyUpdate: true,
  };
}

export async function tellDeveloper(trx: Db, { id, name, developerId }: ListingRow): Promise<void> {
  if (developerId === null) return;
  await notify(trx, developerId, {
    kind: 'unit-submitted',
    title: '{{name}} awaits your review',
    link: `?section=property-queue&listing=${id}`,
    subjectId: id,
    subjectName: name,
    detail: null,
    isPropertyUpdate: true,
  });
}
