import type { Viewing, ViewingInput } from '@agent-panel/validation/leads';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import { nameOf } from '../firms';
import { inStockOf } from '../listings';
import { notify } from '../notifications';
import type { InquiryOwner } from './inquiry-scope';
import { wallClock } from './local-days';
import type { Act } from './timeline';

type Unit = Pick<Viewing, 'listingId' | 'listingName'>;

/** The unit that a request names, or else the one that the viewing has so far. */
export async function unitNamed(
  db: Db,
  caller: InquiryOwner,
  { listingId }: ViewingInput,
  soFar: Unit,
): Promise<Unit> {
  if (listingId === undefined || listingId === soFar.listingId)
    return { listingId: soFar.listingId, listingName: soFar.listingName };
  return db
    .selectFrom('listings')
    .select(['id as listingId', 'name as listingName'])
    .where('id', '=', listingId)
    .where(inStockOf(caller))
    .executeTakeFirstOrThrow(() =>
      badField('listingId', "Choose one of your own or your firm's properties."),
    );
}

const TITLES = {
  booked: 'A colleague will show {{name}}',
  moved: "A colleague's viewing of {{name}} has moved",
  cancelled: "A colleague's viewing of {{name}} is cancelled",
};

/** The unit's agent has the keys and the owner. They hear who comes and when, and not with whom. */
export async function tellUnitsAgent(
  trx: Db,
  { by, at }: Act,
  { inquiryId, listingId, startsAt }: Viewing,
  news: keyof typeof TITLES,
): Promise<void> {
  const unit = await trx
    .selectFrom('listings')
    .select(['id', 'agentId', 'name', 'reference'])
    .where('id', '=', listingId)
    .executeTakeFirst();
  const lead = await trx
    .selectFrom('inquiries')
    .select('agentId')
    .where('id', '=', inquiryId)
    .executeTakeFirstOrThrow();
  if (!unit || [by.id, lead.agentId].includes(unit.agentId) || startsAt < at.toISOString()) return;
  await notify(trx, unit.agentId, {
    kind: 'colleagues-viewing',
    title: TITLES[news],
    link: `?${new URLSearchParams({ section: 'my-listings', q: unit.reference })}`,
    subjectId: unit.id,
    subjectName: unit.name,
    detail: `${await nameOf(trx, lead.agentId)} · ${wallClock('Asia/Dubai')(startsAt)}`,
  });
}
