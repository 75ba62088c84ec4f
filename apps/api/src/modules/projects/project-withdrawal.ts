import { can } from '@agent-panel/domain/core';
import { PROJECT_REVIEW_STATUS } from '@agent-panel/domain/listings';
import type { ProjectWithdrawal } from '@agent-panel/validation/listings';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { announcement } from '../../platform/modules/announcement';
import { notify } from '../notifications';
import { changeProject, noticeAbout } from './project-changes';
import type { ProjectRow } from './projects-table';

export const projectWithdrawn = announcement<ProjectRow>();

/** Withdraws an approved project, or puts it back. Several statements: call it in a transaction. */
export async function setWithdrawn(
  trx: Db,
  caller: Caller,
  project: ProjectRow,
  { isWithdrawn, version }: ProjectWithdrawal,
): Promise<ProjectRow> {
  const by = can(caller, 'run-site') ? 'admin' : 'developer';
  if (project.statusId !== PROJECT_REVIEW_STATUS.approved)
    throw new HttpError(409, 'Only an approved project can be withdrawn.').withCode('wrong-state');
  if (project.withdrawnBy === 'admin' && by !== 'admin')
    throw new HttpError(403, 'An admin withdrew this project, so only an admin can put it back.');

  const withdrawnBy = isWithdrawn ? by : null;
  if (withdrawnBy === project.withdrawnBy) return project;
  const changed = await changeProject(trx, project, version, { withdrawnBy });
  if (project.withdrawnBy === null) await projectWithdrawn.announce(trx, changed);
  if (by === 'admin')
    await notify(trx, project.developerId, {
      ...(isWithdrawn
        ? { kind: 'project-withdraw', title: 'An admin withdrew {{name}}' }
        : { kind: 'project-put-back', title: 'An admin put {{name}} back' }),
      ...noticeAbout(project),
      detail: null,
      isPropertyUpdate: true,
    });
  return changed;
}
