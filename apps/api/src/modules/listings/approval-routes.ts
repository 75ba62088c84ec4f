import { statePhrase, LISTING_STATUS, type ListingEvent } from '@agent-panel/domain/listings';
import { messageOf, ROLE, phrase } from '@agent-panel/domain/core';
import {
  adminRejectionInput,
  approvalInput,
  approveSeveralInput,
  listingOutput,
  rejectionInput,
  severalApproved,
  statusInput,
  type Listing,
  type SeveralApproved,
} from '@agent-panel/validation/listings';
import { idParams } from '@agent-panel/validation/core';
import type { FastifyRequest } from 'fastify';
import { callerOf, type Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { notify } from '../notifications';
import { reviewedFirm } from './listing-visibility';
import { manyApprovedNotice } from './review-notices';
import type { ListingRow } from './listings-table';
import { changeListing } from './listing-changes';
import { requirePermit } from './listing-permits';
import { findListing, readListing } from './listing-queries';
import { isInsider } from './listing-visibility';

type ApprovalRequest = FastifyRequest<{
  Params: { id: number };
  Body: { version?: number | null; wholeListing?: boolean } | null | undefined;
}>;

export const approvalRoutes: Routes = async (app) => {
  const { db } = app;
  const schema = {
    tags: ['Property approval'],
    params: idParams,
    response: { 200: listingOutput },
  };
  // A firm's managers stand in for the admins, where an admin has let them.
  const admins = { access: 'approve-listings' } as const;
  const developers = { access: 'develop-projects' } as const;

  async function findToReview(on: Db, reviewer: Caller, id: number): Promise<ListingRow> {
    const firmId = reviewedFirm(reviewer);
    const listing = await findListing(on, reviewer, id);
    if (firmId !== null && listing.firmId !== firmId)
      throw new HttpError(403, "This property is not your firm's.");
    return listing;
  }

  async function findToDecide(on: Db, reviewer: Caller, id: number): Promise<ListingRow> {
    const listing = await findToReview(on, reviewer, id);
    if (!isInsider(reviewer, listing))
      throw new HttpError(403, 'This property is not in one of your projects.');
    return listing;
  }

  async function decide(request: ApprovalRequest, event: ListingEvent): Promise<Listing> {
    const reviewer = callerOf(request);
    const listing = await findToDecide(db, reviewer, request.params.id);
    await db.transaction().execute(async (trx) => {
      if (event.type === 'admin-approve' && app.settings.REQUIRE_PERMIT)
        await requirePermit(trx, listing);
      await changeListing(trx, listing, {
        actorId: reviewer.id,
        cause: 'review',
        event,
        version: request.body?.version,
        wholeListing: event.type === 'admin-reject' && request.body?.wholeListing,
      });
    });
    return readListing(db, request, listing.id);
  }

  app.put(
    '/api/property/status/:id',
    {
      config: admins,
      schema: {
        ...schema,
        summary: 'Approve (status 1), or reject (status 9), with a reason if there is one',
        body: statusInput,
      },
    },
    async (request) => {
      const { id: statusId, reason } = request.body;
      if (statusId === LISTING_STATUS.public) return decide(request, { type: 'admin-approve' });
      if (statusId === LISTING_STATUS.adminRejected)
        return decide(request, { type: 'admin-reject', reason });
      const listing = await findToReview(db, callerOf(request), request.params.id);
      throw new HttpError(
        409,
        phrase('Status {{statusId}} cannot be set directly. The listing is {{value}}.', {
          statusId,
          value: statePhrase(listing),
        }),
      ).withCode('wrong-state');
    },
  );

  app.put(
    '/api/property/approve-several',
    {
      config: { access: 'review-listings' },
      schema: {
        tags: schema.tags,
        summary: 'Approve those that can be approved, and tell each of their agents once',
        body: approveSeveralInput,
        response: { 200: severalApproved },
      },
    },
    (request) =>
      db.transaction().execute(async (trx) => {
        const reviewer = callerOf(request);
        const type = reviewer.roleId === ROLE.developer ? 'developer-approve' : 'admin-approve';
        const refused: SeveralApproved['refused'] = [];
        const byAgent = new Map<number, { count: number; id: number; name: string }>();
        // In one order, so that two reviewers cannot each hold a row that the other waits for.
        for (const { id, version } of request.body.listings.toSorted((a, b) => a.id - b.id)) {
          try {
            const listing = await findToDecide(trx, reviewer, id);
            if (type === 'admin-approve' && app.settings.REQUIRE_PERMIT)
              await requirePermit(trx, listing);
            await changeListing(trx, listing, {
              actorId: reviewer.id,
              cause: 'review',
              event: { type },
              version,
              isQuiet: true,
            });
            const count = (byAgent.get(listing.agentId)?.count ?? 0) + 1;
            byAgent.set(listing.agentId, { count, id, name: listing.name });
          } catch (error) {
            if (!(error instanceof HttpError)) throw error;
            refused.push({ id, message: request.translate(messageOf(error)) });
          }
        }
        for (const [agentId, approved] of byAgent)
          await notify(trx, agentId, manyApprovedNotice(type, approved));
        return { refused };
      }),
  );

  app.put(
    '/api/property/reject/:id',
    {
      config: admins,
      schema: { ...schema, summary: 'Reject, as an admin', body: adminRejectionInput },
    },
    (request) => decide(request, { type: 'admin-reject', reason: request.body.reason }),
  );

  app.put(
    '/api/property/developer/approve/:id',
    {
      config: developers,
      schema: { ...schema, summary: "Approve, as the project's developer", body: approvalInput },
    },
    (request) => decide(request, { type: 'developer-approve' }),
  );

  app.put(
    '/api/property/developer/reject/:id',
    {
      config: developers,
      schema: { ...schema, summary: "Reject, as the project's developer", body: rejectionInput },
    },
    (request) => decide(request, { type: 'developer-reject', reason: request.body.reason }),
  );
};
