import type { AuditDetail } from '@agent-panel/validation/firms';
import type { Db } from '../../../platform/database/tables';
import { nameOf, type Parties } from '../../firms';
import { notify } from '../../notifications';
import type { MovedLead } from '../move-leads';

const MOST_IN_AUDIT = 200;
const MOST_IN_NOTICE = 10;

/** A lead or a listing that has changed hands. Neither text names a client, so an erasure need not find them. */
export interface Loss {
  kind: 'lead' | 'listing';
  name: string;
  about?: string;
  fromId: number;
}

export const lostLeads = (moved: MovedLead[]): Loss[] =>
  moved.map(({ id, propertyName, agentId }) => ({
    kind: 'lead',
    name: `#${id}`,
    about: propertyName,
    fromId: agentId,
  }));

function titleFor(losses: Loss[]): string {
  const has = (kind: Loss['kind']): boolean => losses.some((loss) => loss.kind === kind);
  if (losses.length === 1)
    return has('lead') ? 'Your lead went to {{name}}' : 'Your listing went to {{name}}';
  if (!has('listing')) return 'Leads of yours went to {{name}}';
  return has('lead')
    ? 'Listings and leads of yours went to {{name}}'
    : 'Listings of yours went to {{name}}';
}

/** Each hears once, however much they lost. Whoever made the move knows already. */
export async function tellLosers(
  trx: Db,
  losses: Loss[],
  to: Parties,
  actorId: number | null,
): Promise<void> {
  for (const fromId of new Set(losses.map((loss) => loss.fromId))) {
    if (fromId === to.agencyId || fromId === actorId) continue;
    const own = losses.filter((loss) => loss.fromId === fromId);
    const names = own
      .slice(0, MOST_IN_NOTICE)
      .map(({ name, about }) => [name, about].filter(Boolean).join(' '));
    await notify(trx, fromId, {
      kind: 'reassigned',
      title: titleFor(own),
      link: own.some(({ kind }) => kind === 'lead') ? '?section=inquiries' : '?section=my-listings',
      subjectId: to.agentId,
      subjectName: await nameOf(trx, to.agentId),
      detail:
        names.join(', ') + (own.length > names.length ? ` +${own.length - names.length}` : ''),
    });
  }
}

export async function describeMoves(
  trx: Db,
  losses: Loss[],
  { agencyId }: Parties,
): Promise<AuditDetail['moved']> {
  const first = losses.slice(0, MOST_IN_AUDIT);
  const names = new Map<number, string>();
  for (const { fromId } of first)
    if (fromId !== agencyId && !names.has(fromId)) names.set(fromId, await nameOf(trx, fromId));
  return first.map(({ kind, name, fromId }) => ({ kind, name, from: names.get(fromId) ?? null }));
}
