import { LEAD_CHANNELS, PORTALS, responseFigures } from '@agent-panel/domain/leads';
import type { Figures, Performance, Period } from '@agent-panel/validation/firms';
import type { Db } from '../../platform/database/tables';
import { grouped } from '../../platform/search/grouped';
import { boundsOf } from '../../platform/search/period-bounds';
import { everyoneIn, membersOf } from '../firms';
import { leadsOfFirm } from '../leads';
import { asFlag, isLive } from '../listings';

/** A lead and its viewings count for whoever has it now, and a miss for whoever missed it. */
export async function readPerformance(
  db: Db,
  agencyId: number,
  period: Period,
): Promise<Performance> {
  const [from, until] = boundsOf(period);
  const ofFirm = leadsOfFirm(db, agencyId).clearSelect();
  const leads = await ofFirm
    .select([
      'agentId',
      'source',
      'portal',
      'channel',
      'status',
      'createdAt',
      'firstResponseAt',
      'importId',
    ])
    .where('createdAt', '>=', from)
    .where('createdAt', '<', until)
    .execute();
  const viewings = await ofFirm
    .innerJoin('viewings', 'viewings.inquiryId', 'inquiries.id')
    .select((eb) => ['agentId', eb.fn.countAll<number>().as('total')])
    .where('startsAt', '>=', from)
    .where('startsAt', '<', until)
    .where('cancelledAt', 'is', null)
    .groupBy('agentId')
    .execute();
  const missed = await db
    .selectFrom('inquiryEvents')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .select((eb) => [
      eb.ref('fromId').$notNull().as('agentId'),
      eb.fn.countAll<number>().as('total'),
    ])
    .where('fromId', 'in', everyoneIn(agencyId))
    .where((eb) => eb.and({ kind: 'missed', agencyId }))
    .where('inquiryEvents.createdAt', '>=', from)
    .where('inquiryEvents.createdAt', '<', until)
    .groupBy('fromId')
    .execute();
  const live = await db
    .selectFrom('listings')
    .select((eb) => ['agentId', eb.fn.countAll<number>().as('total')])
    .where('agencyId', '=', agencyId)
    // As one value, so that SQLite keeps to the index that has all of its columns.
    .where(asFlag(isLive()), '=', 1)
    .groupBy('agentId')
    .execute();

  const answering = (received: typeof leads) => ({
    leads: received.length,
    unanswered: received.filter(({ status, importId }) => status === 'NEW' && importId === null)
      .length,
    medianResponseMinutes: responseFigures(received).medianResponseMinutes,
  });

  const leadsBy = grouped(leads, ({ agentId }) => agentId);
  function figuresOf(id?: number): Figures {
    const sum = (rows: typeof live): number =>
      rows
        .filter(({ agentId }) => agentId === (id ?? agentId))
        .reduce((total, row) => total + row.total, 0);
    const received = id === undefined ? leads : (leadsBy.get(id) ?? []);
    const bySource: Figures['bySource'] = {};
    for (const { source } of received) bySource[source] = (bySource[source] ?? 0) + 1;
    return {
      liveListings: sum(live),
      ...answering(received),
      missed: sum(missed),
      bySource,
      viewings: sum(viewings),
    };
  }

  const agents: Performance['agents'] = (await membersOf(db, agencyId)).map(({ id, name }) => ({
    id,
    name,
    ...figuresOf(id),
  }));
  const queue = figuresOf(agencyId);
  if (queue.liveListings + queue.leads + queue.viewings > 0)
    agents.push({ id: null, name: null, ...queue });
  const portals = PORTALS.flatMap((portal) =>
    [...LEAD_CHANNELS, null].map((channel) => ({
      portal,
      channel,
      ...answering(leads.filter((lead) => lead.portal === portal && lead.channel === channel)),
    })),
  ).filter((row) => row.leads > 0);
  return { total: figuresOf(), portals, agents };
}
