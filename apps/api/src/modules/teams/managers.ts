import type { FastifyRequest } from 'fastify';
import { callerOf } from '../../platform/access/caller';
import { requireFirm } from '../firms';

export const FOR_MANAGERS = { access: 'manage-firm' } as const;

export const managedFirm = (request: FastifyRequest): number =>
  requireFirm(callerOf(request), 'manage-firm');
