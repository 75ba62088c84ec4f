import type { InquiryInput } from '@agent-panel/validation/leads';
import type { FastifyInstance } from 'fastify';
import type { Db } from '../../platform/database/tables';
import { createRateLimit, type RateLimit } from '../../platform/http/rate-limits';
import { holdOwners } from '../firms';
import { inquiryNotice } from './inquiry-notice';
import { writeProject } from './inquiry-project';
import { insertInquiry, tellOwners } from './new-inquiries';
import { placeLead } from './outside-leads';
import { sourceOfLink } from './sources';

/** One count for all of the site's forms. */
export const inquiryLimit = (app: FastifyInstance): RateLimit['enforce'] =>
  createRateLimit(app, { what: 'inquiries', max: 20, minutes: 10 }).enforce;

/** A lead from a public form that is about no listing. In a firm, it goes to whoever has the best claim. */
export async function createVisitorsLead(
  trx: Db,
  accountId: number,
  input: Omit<InquiryInput, 'propertyId'>,
  about: { name: string; projectId?: number },
): Promise<{ id: number; personId: number | null }> {
  const { agencyId } = await holdOwners(trx, accountId);
  const source = await sourceOfLink(trx, agencyId ?? accountId, input.utm_source);
  const lead = { ...input, source, campaign: input.utm_campaign, propertyId: null };
  const { owners } = await placeLead(trx, accountId, null, lead);
  const receivedAt = new Date();
  const id = await insertInquiry(trx, {
    lead,
    owners,
    listing: undefined,
    developerId: null,
    status: 'NEW',
    receivedAt,
  });
  if (about.projectId) await writeProject(trx, id, about.projectId, about.name);
  await tellOwners(trx, owners, inquiryNotice(id, about.name, input.name), receivedAt);
  return trx
    .selectFrom('inquiries')
    .select(['id', 'personId'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}
