import { idParams } from '@agent-panel/validation/core';
import {
  assignmentInput,
  colleague,
  dutyInput,
  firmOutput,
  firmSettingsInput,
  handOverOutput,
  holdings,
  memberChange,
  queueInput,
  removalInput,
} from '@agent-panel/validation/firms';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import type { Routes } from '../../platform/http/routes';
import { changeMember, membersOf, requireFirm, resign } from '../firms';
import { changeFirm, readFirm } from './firm-overview';
import { assign, assignQueue } from './hand-over';
import { removeMember } from './leavers';
import { FOR_MANAGERS as config, managedFirm } from './managers';
import { countOwnWork, giveOwnWork } from './own-work';

export const memberRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Agency team'];
  const firm = { tags, response: { 200: firmOutput } };
  const handOver = { tags, response: { 200: handOverOutput } };

  app.get(
    '/api/agency',
    { config, schema: { ...firm, summary: "The manager's firm: its settings, members and queue" } },
    (request) => readFirm(db, managedFirm(request)),
  );

  app.patch(
    '/api/agency',
    { config, schema: { ...firm, summary: "Change the firm's settings", body: firmSettingsInput } },
    async (request) => {
      const id = managedFirm(request);
      await atomically(db, (trx) => changeFirm(trx, id, request.body, callerOf(request).id));
      return readFirm(db, id);
    },
  );

  app.get(
    '/api/agency/colleagues',
    {
      config: { access: 'see-firm-stock' },
      schema: {
        tags,
        summary: "The members of the caller's firm",
        response: { 200: z.array(colleague) },
      },
    },
    async (request) =>
      (await membersOf(db, requireFirm(callerOf(request), 'see-firm-stock'))).filter(
        ({ role }) => role !== 'accountant',
      ),
  );

  app.patch(
    '/api/agency/team/:id',
    {
      config,
      schema: {
        ...firm,
        summary: "Change a member's role, or whether they are on duty",
        params: idParams,
        body: memberChange,
      },
    },
    async (request) => {
      const parties = { agencyId: managedFirm(request), agentId: request.params.id };
      await atomically(db, (trx) => changeMember(trx, parties, request.body, callerOf(request).id));
      return readFirm(db, parties.agencyId);
    },
  );

  app.post(
    '/api/agency/team/:id/remove',
    {
      config,
      schema: {
        ...handOver,
        summary: "Remove a member, and hand over the firm's listings and leads",
        params: idParams,
        body: removalInput,
      },
    },
    (request) => {
      const leaver = { agencyId: managedFirm(request), agentId: request.params.id };
      const to = request.body?.handOverTo ?? null;
      return atomically(db, (trx) => removeMember(trx, leaver, to, callerOf(request).id));
    },
  );

  app.put(
    '/api/agency/leave',
    {
      config: { access: 'join-firm' },
      schema: { tags, summary: "Leave one's firm, whose listings and leads go to its queue" },
    },
    async (request, reply) => {
      await atomically(db, (trx) => resign(trx, callerOf(request).id));
      return reply.code(204).send();
    },
  );

  app.put(
    '/api/agency/duty',
    {
      config: { access: 'join-firm' },
      schema: { tags, summary: "Go on or off duty for the firm's leads", body: dutyInput },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const member = { agencyId: requireFirm(caller, 'see-firm-stock'), agentId: caller.id };
      await atomically(db, (trx) => changeMember(trx, member, request.body, caller.id));
      return reply.code(204).send();
    },
  );

  const ownWork = { tags, response: { 200: holdings } };

  app.get(
    '/api/agency/own-work',
    {
      config: { access: 'join-firm' },
      schema: {
        ...ownWork,
        summary: "How many of the caller's listings and leads are not a firm's",
      },
    },
    (request) => countOwnWork(db, callerOf(request).id),
  );

  app.put(
    '/api/agency/own-work/give',
    {
      config: { access: 'join-firm' },
      schema: {
        ...ownWork,
        summary: "Give them to the caller's firm for good, with their clients and open deals",
      },
    },
    (request) => {
      const caller = callerOf(request);
      const member = { agencyId: requireFirm(caller, 'see-firm-stock'), agentId: caller.id };
      return atomically(db, (trx) => giveOwnWork(trx, member));
    },
  );

  app.put(
    '/api/agency/assignments',
    {
      config: { access: 'edit-firm-stock' },
      schema: {
        ...handOver,
        summary: "Assign the firm's listings, or as a manager its leads too",
        body: assignmentInput,
      },
    },
    (request) => {
      const caller = callerOf(request);
      const agencyId = requireFirm(
        caller,
        request.body.leadIds.length > 0 ? 'manage-firm' : 'edit-firm-stock',
      );
      return atomically(db, (trx) => assign(trx, agencyId, request.body, caller.id));
    },
  );

  app.put(
    '/api/agency/queue',
    {
      config,
      schema: {
        ...handOver,
        summary: 'Assign all that is unassigned to one member',
        body: queueInput,
      },
    },
    (request) => {
      const to = { agencyId: managedFirm(request), agentId: request.body.agentId };
      return atomically(db, (trx) => assignQueue(trx, to, callerOf(request).id));
    },
  );
};
