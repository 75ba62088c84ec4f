import type { PublicProject } from '@agent-panel/validation/marketplace';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { nameOf } from '../firms';
import { isLive } from '../listings';
import { presentProject, takesUnits } from '../projects';
import { siteFirmId } from './front/front-store';

/** Approved, and its developer's own. One that a firm keeps for itself has had no review. */
const shownProjects = (db: Db) => db.selectFrom('projects').where(takesUnits);

export async function newestProjectIds(db: Db, limit: number): Promise<number[]> {
  const projects = await shownProjects(db)
    .select('id')
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
  return projects.map(({ id }) => id);
}

/** The firm whose website this is, or else whoever offers the project's newest unit. */
export async function whoAnswersFor(db: Db, projectId: number): Promise<number | undefined> {
  const units = db
    .selectFrom('listings')
    .select('agentId')
    .where('projectId', '=', projectId)
    .where(isLive())
    .orderBy('id', 'desc')
    .limit(1);
  return (await siteFirmId(db)) ?? (await units.executeTakeFirst())?.agentId;
}

export async function readPublicProject(db: Db, id: number): Promise<PublicProject> {
  const row = await shownProjects(db)
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('Project'));
  return {
    ...presentProject(row),
    developerName: await nameOf(db, row.developerId),
    takesInquiries: (await whoAnswersFor(db, id)) !== undefined,
  };
}
