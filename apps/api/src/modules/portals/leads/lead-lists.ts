import * as z from 'zod';
import { DAY_MS } from '../../../platform/jobs/define-job';
import type { Settings } from '../../../platform/settings/settings';
import { callPortal } from '../connections/call-portal';
import type { Connection } from '../connections/connection-store';
import { profileEmails } from '../property-finder/agents';
import { finderClient } from '../property-finder/finder-client';
import { dubaiTime, timeIn } from '../times';
import { finderLead, pulledBayutLead, type IncomingLead } from './read-leads';

/** One page, counted from 1, of the leads since a time. */
type LeadList = (
  since: string,
  page: number,
) => Promise<{ leads: IncomingLead[]; hasMore: boolean }>;

const TARGETS = ['listing', 'agent', 'agency'];
const FINDER_PAGE = 50;
const BAYUT_PAGE = 100;

const rows = z.array(z.unknown());
const finderPage = z.object({
  data: rows.nullable(),
  pagination: z.object({ totalPages: z.number() }),
});
const bayutPage = z.object({ data: rows, meta: z.object({ total: z.coerce.number() }) });

function finderLists(settings: Settings, connection: Connection): LeadList[] {
  const call = finderClient(settings, connection);
  const list: LeadList = async (since, page) => {
    const query = { createdAtFrom: since.replace(/\.\d+/, ''), page, perPage: FINDER_PAGE };
    const { data, pagination } = await call({ path: '/leads', query }, finderPage);
    const emails = profileEmails(connection);
    return {
      leads: (data ?? []).map((lead) => finderLead(emails, lead)),
      hasMore: page < pagination.totalPages,
    };
  };
  return [list];
}

function bayutLists(settings: Settings, connection: Connection): LeadList[] {
  const list =
    (channel: string, kind: Record<string, string | number>): LeadList =>
    async (since, page) => {
      const days = { created_from: since.slice(0, 10), created_to: timeIn(DAY_MS).slice(0, 10) };
      const query = { channel, ...kind, is_lead: 1, ...days, page, per_page: BAYUT_PAGE };
      const call = { path: '/leads', query, token: connection.keys?.apiKey };
      const { data, meta } = await callPortal(settings, connection, call, bayutPage);
      return {
        leads: data.map((row) => pulledBayutLead('bayut', channel, row)),
        hasMore: page * BAYUT_PAGE < meta.total,
      };
    };
  return [
    ...['whatsapp', 'email', 'phone'].flatMap((channel) =>
      TARGETS.map((target) => list(channel, { target })),
    ),
    list('website', { type: 'story' }),
  ];
}

function dubizzleLists(settings: Settings, connection: Connection): LeadList[] {
  const list =
    (channel: string, kind: Record<string, string | number>): LeadList =>
    async (since) => {
      const query = { ...kind, timestamp: dubaiTime(since) };
      const call = { path: '/stats/website-client-leads', query, token: connection.keys?.apiKey };
      const data = await callPortal(settings, connection, call, rows);
      return {
        leads: data.map((row) => pulledBayutLead('dubizzle', channel, row)),
        hasMore: false,
      };
    };
  return [
    ...['whatsapp', 'email'].flatMap((type) =>
      TARGETS.map((target) => list(type, { type, target, is_trulead: 1 })),
    ),
    list('call', { type: 'call_logs' }),
    list('story', { type: 'story_leads' }),
  ];
}

const LISTS: Partial<Record<Connection['kind'], typeof finderLists>> = {
  'property-finder': finderLists,
  bayut: bayutLists,
  dubizzle: dubizzleLists,
};

/** The lists that together hold all of a portal's leads. */
export const leadListsOf = (settings: Settings, connection: Connection): LeadList[] =>
  LISTS[connection.kind]?.(settings, connection) ?? [];
