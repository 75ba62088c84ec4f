import { phrase } from '@agent-panel/domain/core';
import { PROJECT_REVIEW_STATUS as STATUS } from '@agent-panel/domain/listings';
import type { ProjectInput } from '@agent-panel/validation/listings';
import type { Updateable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { announcement } from '../../platform/modules/announcement';
import { revisionOf } from '../estates';
import { notify, type Notice } from '../notifications';
import { projectContent } from './project-content';
import { reviewStatusOf } from './project-submissions';
import type { ProjectRow, ProjectsTable } from './projects-table';

export interface ProjectApproval {
  before: ProjectRow;
  after: ProjectRow;
  adminId: number;
}

export const projectApproved = announcement<ProjectApproval>();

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

export function changeProject(
  db: Db,
  project: ProjectRow,
  version: number,
  columns: Updateable<ProjectsTable>,
): Promise<ProjectRow> {
  const conflict = new HttpError(409, 'This project has changed since you opened it.').withCode(
    'stale-version',
  );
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
  if (status !== 'pending')
    throw new HttpError(
      409,
      phrase('This project has already been {{status}}.', { status: phrase(status) }),
    ).withCode('wrong-state');
}

export const noticeAbout = ({
  id,
  name,
}: ProjectRow): Pick<Notice, 'link' | 'subjectId' | 'subjectName'> => ({
  link: `?${new URLSearchParams({ section: 'projects', q: name })}`,
  subjectId: id,
  subjectName: name,
});

function tellDeveloper(trx: Db, project: ProjectRow, reason: string | null): Promise<void> {
  const decision =
    reason === null
      ? { kind: 'project-approve', title: 'An admin approved {{name}}' }
      : { kind: 'project-reject', title: 'An admin rejected {{name}}' };
  return notify(trx, project.developerId, {
    ...decision,
    ...noticeAbout(project),
    detail: reason,
    isPropertyUpdate: true,
  });
}

/** Several statements: call it in a transaction. */
export async function approveProject(
  trx: Db,
  project: ProjectRow,
  { version, adminId }: { version: number; adminId: number },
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
  await projectApproved.announce(trx, { before: project, after: approved, adminId });
  await tellDeveloper(trx, approved, null);
  return approved;
}

/** Several statements: call it in a transaction. */
export async function rejectProject(
  trx: Db,
  project: ProjectRow,
  { version, reason }: { version: number; reason: string },
): Promise<ProjectRow> {
  requirePending(project);
  const rejected = await changeProject(trx, project, version, {
    [project.revision === null ? 'statusId' : 'revisionStatusId']: STATUS.rejected,
    rejectionReason: reason,
  });
  await tellDeveloper(trx, rejected, reason);
  return rejected;
}
