import { LISTING_STATUS } from '@agent-panel/domain/listings';
import { bookOf, ROLE } from '@agent-panel/domain/core';
import type { Page, SearchQuery } from '@agent-panel/validation/core';
import type { Project } from '@agent-panel/validation/listings';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import {
  presentEstate,
  presentHighlights,
  presentMedia,
  presentType,
  cleanRichText,
} from '../estates';
import { filterToSql, type FilterFields } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { takesUnits } from './inheritance';
import type { ProjectRow } from './projects-table';

const FIELDS: FilterFields = {
  id: { column: 'id', type: 'integer' },
  name: { column: 'searchName', type: 'folded' },
  developerId: { column: 'developerId', type: 'integer' },
  'listingStatus.id': { column: 'statusId', type: 'integer' },
  'area.id': { column: 'areaId', type: 'integer' },
};

export function presentProject(row: ProjectRow): Project {
  return {
    ...presentEstate(row),
    description: cleanRichText(row.description),
    paymentPlanDetails: cleanRichText(row.paymentPlanDetails),
    propertyMedia: presentMedia(row.media),
    projectType: presentType(row),
    locationHighlights: presentHighlights(row.highlights, true),
  };
}

/** Until it is approved, a project is seen by its developer and by admins. One that a firm keeps is seen only there. */
function visibleProjects(db: Db, caller: Caller) {
  const projects = db
    .selectFrom('projects')
    .selectAll()
    .where((eb) => eb.or([eb('keeperId', 'is', null), eb('keeperId', '=', bookOf(caller))]));
  if (caller.roleId === ROLE.admin) return projects;
  return projects.where((eb) =>
    eb.or([eb('statusId', '=', LISTING_STATUS.public), eb('developerId', '=', caller.id)]),
  );
}

export function searchProjects(db: Db, caller: Caller, query: SearchQuery): Promise<Page<Project>> {
  const matches = visibleProjects(db, caller)
    .$if(caller.roleId === ROLE.agent, (all) => all.where(takesUnits))
    .where(filterToSql(query.search, FIELDS))
    .orderBy('searchName')
    .orderBy('id');
  return readPage(matches, query, presentProject);
}

export async function readProject(db: Db, caller: Caller, id: number): Promise<Project> {
  return presentProject(
    await visibleProjects(db, caller)
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound('Project')),
  );
}
