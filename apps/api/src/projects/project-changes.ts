import { isDeepStrictEqual } from 'node:util';
import { PROJECT_REVIEW_STATUS as STATUS } from '@agent-panel/domain';
import type { ProjectInput } from '@agent-panel/validation';
import type { Updateable } from 'kysely';
import type { Db } from '../database/tables';
import { HttpError } from '../http/http-error';
import { inheritedColumns } from './inheritance';
import { projectContent } from './project-content';
import { reviewStatusOf, revisionOf } from './project-submissions';
import type { ProjectRow, ProjectsTable } from './projects-table';

export async function createProject(
  db: Db,
  developerId: number,
  input: ProjectInput,
): Promise<number> {
  const now = new Date().toISOString();
  const { id } = await db
    .insertInto('projects')
    .values({
      ...projectContent(input),
      developerId,
      statusId: STATUS.pending,
      version: 1,
      createdAt: now,
      updatedAt: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

function changeProject(
  db: Db,
  project: ProjectRow,
  version: number,
  columns: Updateable<ProjectsTable>,
): Promise<ProjectRow> {
  const conflict = new HttpError(409, 'This project has changed since you opened it.');
  if (version !== project.version) throw conflict;
  return db
    .updateTable('projects')
    .set({ ...columns, version: version + 1, updatedAt: new Date().toISOString() })
    .where('id', '=', project.id)
    .where('version', '=', version)
    .returningAll()
    .executeTakeFirstOrThrow(() => conflict);
}

/** An approved project stays as it is, and open to agents, while its edit waits for an admin. */
export function editProject(
  db: Db,
  project: ProjectRow,
  input: ProjectInput & { version?: number | null },
): Promise<ProjectRow> {
  const content = projectContent(input);
  const columns =
    project.statusId === STATUS.approved
      ? {
          revision: JSON.stringify(content),
          revisionSearchName: content.searchName,
          revisionStatusId: STATUS.pending,
        }
      : { ...content, statusId: STATUS.pending };
  return changeProject(db, project, input.version ?? project.version, columns);
}

function requirePending(project: ProjectRow): void {
  const status = reviewStatusOf(project);
  if (status !== 'pending') throw new HttpError(409, `This project has already been ${status}.`);
}

/**
 * The project's listings take its new values and keep their own approvals, since an admin has just
 * approved those values. Two statements: call it in a transaction.
 */
export async function approveProject(
  trx: Db,
  project: ProjectRow,
  version: number,
): Promise<ProjectRow> {
  requirePending(project);
  const approved = await changeProject(trx, project, version, {
    ...revisionOf(project),
    statusId: STATUS.approved,
    revision: null,
    revisionSearchName: null,
    revisionStatusId: null,
    rejectionReason: null,
  });
  const inherited = inheritedColumns(approved);
  if (!isDeepStrictEqual(inherited, inheritedColumns(project))) {
    await trx
      .updateTable('listings')
      .set((eb) => ({
        ...inherited,
        version: eb('version', '+', 1),
        updatedAt: approved.updatedAt,
      }))
      .where('projectId', '=', project.id)
      .execute();
  }
  return approved;
}

export function rejectProject(
  db: Db,
  project: ProjectRow,
  { version, reason }: { version: number; reason: string },
): Promise<ProjectRow> {
  requirePending(project);
  return changeProject(db, project, version, {
    [project.revision === null ? 'statusId' : 'revisionStatusId']: STATUS.rejected,
    rejectionReason: reason,
  });
}
