import type { PublicProject } from '@agent-panel/validation/marketplace';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { nameOf } from '../firms';
import { isLive } from '../listings';
import { hasPublicPage, presentProject } from '../projects';
import { buyersPlanOf } from '../sold-projects';
import { siteFirmId } from './front/front-store';

const shownProjects = (db: Db) => db.selectFrom('projects').where(hasPublicPage);

export async function isProjectShown(db: Db, id: number): Promise<boolean> {
  const project = shownProjects(db).select('id').where('id', '=', id);
  return (await project.executeTakeFirst()) !== undefined;
}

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
    developerName: row.developerName ?? (await nameOf(db, row.developerId)),
    takesUnits: row.keeperId === null,
    buyersPlan: row.keeperId === null ? [] : await buyersPlanOf(db, row.keeperId, id),
    permitNumber: row.permitNumber,
    takesInquiries: (await whoAnswersFor(db, id)) !== undefined,
  };
}
