import { statePhrase, LISTING_STATUS, type ListingEvent } from '@agent-panel/domain/listings';
import { ROLE, phrase } from '@agent-panel/domain/core';
import {
  adminRejectionInput,
  approvalInput,
  listingOutput,
  rejectionInput,
  statusInput,
  type Listing,
} from '@agent-panel/validation/listings';
import { idParams } from '@agent-panel/validation/core';
import type { FastifyRequest } from 'fastify';
import { callerOf, type Caller } from '../../platform/access/caller';
import { HttpError } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { requireReviewer } from './reviewers';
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
  const admins = { access: [ROLE.admin, ROLE.agency, ROLE.agent] };
  const developers = { access: [ROLE.developer] };

  async function findToReview(reviewer: Caller, id: number): Promise<ListingRow> {
    const firmId = await requireReviewer(db, reviewer);
    const listing = await findListing(db, reviewer, id);
    if (firmId !== null && listing.firmId !== firmId)
      throw new HttpError(403, "This property is not your firm's.");
    return listing;
  }

  async function decide(request: ApprovalRequest, event: ListingEvent): Promise<Listing> {
    const reviewer = callerOf(request);
    const listing = await findToReview(reviewer, request.params.id);
    if (!isInsider(reviewer, listing))
      throw new HttpError(403, 'This property is not in one of your projects.');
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
      const listing = await findToReview(callerOf(request), request.params.id);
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
