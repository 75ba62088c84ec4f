import { ROLE } from '@agent-panel/domain/core';
import { idParams } from '@agent-panel/validation/core';
import {
  agencyChange,
  agencyRow,
  newFirm,
  type AgencyRow,
  type NewFirm,
} from '@agent-panel/validation/firms';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { newToken } from '../../platform/access/link-tokens';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { notFound } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { accountsWithPlace, createAccount } from '../accounts';
import { join, lockAgencyOf, resign } from '../firms';
import { changeFirm } from './firm-overview';

async function listAgencies(db: Db, adminId: number): Promise<AgencyRow[]> {
  const admin = await accountsWithPlace(db)
    .where('accounts.id', '=', adminId)
    .executeTakeFirstOrThrow();
  const rows = await accountsWithPlace(db)
    .select('name')
    .where('roleId', '=', ROLE.agency)
    .orderBy('name')
    .execute();
  return rows.map((row) => ({
    ...row,
    approvesOwn: row.approvesOwn === 1,
    ownsStock: true,
    isManagedByMe: row.id === admin.firmId,
  }));
}

export async function requireAgency(db: Db, id: number): Promise<number> {
  const agency = db
    .selectFrom('accounts')
    .select('id')
    .where((eb) => eb.and({ id, roleId: ROLE.agency }));
  return (await agency.executeTakeFirstOrThrow(() => notFound('Agency'))).id;
}

/** An admin who manages no firm yet is setting up their own, which then approves its own listings. */
async function setUpFirm(
  trx: Db,
  adminId: number,
  { password, ...account }: NewFirm,
): Promise<number> {
  const id = await createAccount(trx, {
    ...account,
    password: password ?? newToken(),
    roleId: ROLE.agency,
  });
  if ((await lockAgencyOf(trx, adminId)) !== null) return id;
  await join(trx, { agencyId: id, agentId: adminId }, 'manager');
  await changeFirm(trx, id, { approvesOwn: true }, adminId);
  return id;
}

/** What an admin does to the site's firms. */
export const siteFirmRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Agency team'];
  const config = { access: 'run-site' } as const;
  const agencies = { tags, response: { 200: z.array(agencyRow) } };

  app.get(
    '/api/admin/agencies',
    { config, schema: { ...agencies, summary: "The site's agencies" } },
    (request) => listAgencies(db, callerOf(request).id),
  );

  app.post(
    '/api/admin/agencies',
    {
      config,
      schema: {
        tags,
        summary: 'Set up a firm. An admin who manages none yet becomes its manager',
        headers: createHeaders,
        body: newFirm,
        response: { 201: agencyRow.pick({ id: true }) },
      },
    },
    async (request, reply) => {
      const id = await createOnce(request, (trx) =>
        setUpFirm(trx, callerOf(request).id, request.body),
      );
      return reply.code(201).send({ id });
    },
  );

  app.patch(
    '/api/admin/agencies/:id',
    {
      config,
      schema: {
        ...agencies,
        summary: "Let a firm's managers approve its own listings, or be one of them",
        params: idParams,
        body: agencyChange,
      },
    },
    async (request) => {
      const [id, admin] = [await requireAgency(db, request.params.id), callerOf(request)];
      const { isManagedByMe, ...settings } = request.body;
      await atomically(db, async (trx) => {
        await changeFirm(trx, id, settings, admin.id);
        if (isManagedByMe) await join(trx, { agencyId: id, agentId: admin.id }, 'manager');
        else if (isManagedByMe === false && admin.firmId === id) await resign(trx, admin.id);
      });
      return listAgencies(db, admin.id);
    },
  );
};
