import { foldForSearch, type Affiliated } from '@agent-panel/domain/core';
import type { LeadCorrection } from '@agent-panel/validation/leads';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import { findProjectToSell } from '../sold-projects';
import { listingColumns } from './inquiry-columns';

/** Makes a lead about the project that its agent names, if they name one. */
export async function pointAtProject(
  trx: Db,
  agent: Affiliated,
  leadId: number,
  { propertyId, aboutProjectId }: LeadCorrection,
): Promise<void> {
  if (!aboutProjectId) return;
  if (propertyId) throw badField('aboutProjectId', 'Choose a property or a project, not both.');
  const unknown = badField('aboutProjectId', 'Choose one of the projects that your firm sells.');
  const { name } = await findProjectToSell(trx, agent, aboutProjectId, unknown);
  await writeProject(trx, leadId, aboutProjectId, name);
}

export async function writeProject(
  trx: Db,
  leadId: number,
  aboutProjectId: number,
  name: string,
): Promise<void> {
  await trx
    .updateTable('inquiries')
    .set({
      ...listingColumns(undefined),
      ...{ aboutProjectId, projectId: aboutProjectId, developerId: null },
      propertyName: name,
      searchProperty: foldForSearch(name),
    })
    .where('id', '=', leadId)
    .execute();
}
