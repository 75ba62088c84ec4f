import { ROLE } from '@agent-panel/domain/core';
import type { FastifyRequest } from 'fastify';
import { callerOf } from '../../platform/access/caller';
import { requireFirm } from '../agencies';

/** The accounts that can be in a firm. Each route then asks what the caller's place in it allows. */
export const IN_A_FIRM = { access: [ROLE.agency, ROLE.agent] };

export const managedFirm = (request: FastifyRequest): number =>
  requireFirm(callerOf(request), 'manage-firm');
