import { PROJECT_REVIEW_STATUS, projectReviewTab } from '@agent-panel/domain/listings';
import { ROLE } from '@agent-panel/domain/core';
import type { Page } from '@agent-panel/validation/core';
import type { ProjectSubmission, SubmissionQuery } from '@agent-panel/validation/listings';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { containsText } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { describeChanges, revisionChanges, revisionOf, type Translate } from '../estates';
import { presentProject } from './project-queries';
import type { ProjectRow } from './projects-table';

export const reviewStatusOf = (row: ProjectRow): ProjectSubmission['reviewStatus'] =>
  projectReviewTab(row.revisionStatusId ?? row.statusId);

export function presentSubmission(row: ProjectRow, translate: Translate): ProjectSubmission {
  return {
    ...presentProject({ ...row, ...revisionOf(row) }),
    reviewStatus: reviewStatusOf(row),
    rejectionReason: row.rejectionReason,
    withdrawnBy: row.withdrawnBy,
    approved: row.revision === null ? null : presentProject(row),
    changes: describeChanges(revisionChanges(row), translate),
  };
}

function submissionsOf(db: Db, caller: Caller) {
  return db
    .selectFrom('projects')
    .selectAll()
    .where('keeperId', 'is', null)
    .$if(caller.roleId !== ROLE.admin, (all) => all.where('developerId', '=', caller.id));
}

export function findSubmission(db: Db, caller: Caller, id: number): Promise<ProjectRow> {
  return submissionsOf(db, caller)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('Project'));
}

export function searchSubmissions(
  db: Db,
  caller: Caller,
  query: SubmissionQuery,
  translate: Translate,
): Promise<Page<ProjectSubmission>> {
  const { status, search } = query;
  const named = submissionsOf(db, caller).where((eb) =>
    eb.or(['searchName', 'revisionSearchName'].map((column) => containsText(column, search ?? ''))),
  );
  // An approved project is still approved while its edit stands in another tab.
  const matches = status
    ? named.where((eb) =>
        eb.or([
          eb('statusId', '=', PROJECT_REVIEW_STATUS[status]),
          eb('revisionStatusId', '=', PROJECT_REVIEW_STATUS[status]),
        ]),
      )
    : named;
  return readPage(matches.orderBy('updatedAt', 'desc').orderBy('id', 'desc'), query, (row) =>
    presentSubmission(row, translate),
  );
}
