import { OPEN_STAGES } from '@agent-panel/domain/deals';
import type { FigureItem, FigureName, Period } from '@agent-panel/validation/firms';
import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import { boundsOf } from '../../platform/search/period-bounds';

/** One thing that a figure counts. */
export interface FigureRow extends Pick<FigureItem, 'kind' | 'id' | 'title' | 'at'> {
  /** Tells apart the rows of one lead or deal. */
  part: number;
  agentId: number;
  source: string;
  campaign: string;
  fils: number;
  answeredAt: string | null;
}

const LEAD_ORIGIN = sql`coalesce(inquiries.portal, inquiries.source) as source, coalesce(inquiries.campaign, '') as campaign`;

const aboutLead = (part: string, agent: string, at: string): RawBuilder<unknown> =>
  sql`select 'lead' as kind, inquiries.id, ${sql.ref(part)} as part, inquiries.name as title, ${sql.ref(at)} as at,
    ${sql.ref(agent)} as "agentId", ${LEAD_ORIGIN}, 0 as fils, inquiries."firstResponseAt" as "answeredAt"`;

const aboutDeal = (agent: string, at: string, fils = sql`0`): RawBuilder<unknown> =>
  sql`select 'deal' as kind, deals.id, ${sql.ref(agent)} as part, deals."listingName" as title, ${sql.ref(at)} as at,
    ${sql.ref(agent)} as "agentId", coalesce(deals.source, '') as source,
    coalesce((select campaign from inquiries where inquiries.id = deals."inquiryId"), '') as campaign,
    ${fils} as fils, cast(null as text) as "answeredAt"`;

/** What each figure counts. The tables and the list behind a figure both read this, so they cannot disagree. */
export function rowsOf(
  figure: FigureName,
  firmId: number,
  period: Period,
): AliasedRawBuilder<FigureRow, 'counted'> {
  const [from, until] = boundsOf(period);
  const within = (column: string) =>
    sql`${sql.ref(column)} >= ${from} and ${sql.ref(column)} < ${until}`;
  // An imported lead that came with no date, as from a phone book, has its import's. It is not new.
  const leads = sql`${aboutLead('inquiries.id', 'inquiries.agentId', 'inquiries.createdAt')}
    from inquiries where "agencyId" = ${firmId} and ${within('createdAt')}
      and not exists (select 1 from "leadImports"
        where "leadImports".id = inquiries."importId" and "importedAt" <= inquiries."createdAt")`;
  // A cross join keeps SQLite to this order, so that it reads the period and not all of the firm's leads.
  const events = (
    kind: string,
    agent: string,
  ) => sql`${aboutLead('events.id', agent, 'events.createdAt')}
    from "inquiryEvents" events cross join inquiries
    where events.kind = ${kind} and ${within('events.createdAt')} and ${sql.ref(agent)} is not null
      and inquiries.id = events."inquiryId" and inquiries."agencyId" = ${firmId}`;
  const isWon = sql`deals."agencyId" = ${firmId} and stage = 'won' and "closedOn" between ${period.from} and ${period.to}`;

  const rows: Record<FigureName, RawBuilder<unknown>> = {
    leads,
    response: sql`${leads} and "firstResponseAt" is not null`,
    missed: events('missed', 'events.fromId'),
    calls: events('called', 'events.authorId'),
    viewings: sql`${aboutLead('viewings.id', 'inquiries.agentId', 'viewings.startsAt')}
      from viewings cross join inquiries
      where ${within('viewings.startsAt')} and "cancelledAt" is null
        and inquiries.id = viewings."inquiryId" and inquiries."agencyId" = ${firmId}`,
    overdue: sql`select case when "inquiryId" is not null then 'lead' when "dealId" is not null then 'deal' else 'task' end as kind,
        coalesce("inquiryId", "dealId", id) as id, id as part,
        case when tasks.kind = 'follow-up' then (select name from inquiries where inquiries.id = "inquiryId") else title end as title,
        "dueAt" as at, "assigneeId" as "agentId", '' as source, '' as campaign, 0 as fils, cast(null as text) as "answeredAt"
      from tasks where "firmId" = ${firmId} and "doneAt" is null and "dueAt" < ${new Date().toISOString()}`,
    open: sql`${aboutDeal('deals.agentId', 'deals.createdAt')}
      from deals where "agencyId" = ${firmId} and stage in (${sql.join(OPEN_STAGES)})`,
    won: sql`${aboutDeal('deals.agentId', 'deals.closedOn')} from deals where ${isWon}`,
    commission: sql`${aboutDeal('shares.memberId', 'deals.closedOn', sql`cast(sum(shares."agentFils" + shares."firmFils") as bigint)`)}
      from deals join "dealShares" shares on shares."dealId" = deals.id
      where ${isWon} group by deals.id, shares."memberId"`,
  };
  return sql<FigureRow>`(${rows[figure]})`.as('counted');
}
