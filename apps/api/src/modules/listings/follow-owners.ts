import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { inheritedColumns, type ProjectApproval } from '../projects';
import { assignedTo } from './listing-visibility';
import { writeListings } from './listing-writer';

/** Units take their project's new values and keep their own approvals, since an admin has just approved those values. */
export async function followProject(
  trx: Db,
  { before, after, adminId }: ProjectApproval,
): Promise<void> {
  const columns = inheritedColumns(after);
  if (isDeepStrictEqual(columns, inheritedColumns(before))) return;
  await writeListings(
    trx,
    sql`"projectId" = ${after.id}`,
    { actorId: adminId, cause: 'project' },
    () => ({ type: 'edit', columns }),
  );
}

/** An agent's own listings go with them into an agency, and out of it. */
export async function followAgent(
  trx: Db,
  { agentId, agencyId }: { agentId: number; agencyId: number | null },
): Promise<void> {
  await writeListings(trx, assignedTo(agentId), { actorId: agentId, cause: 'agency' }, () => ({
    type: 'edit',
    columns: { agencyId },
  }));
}
