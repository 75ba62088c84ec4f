import {
  readLeads,
  readTable,
  type LeadReading,
  type LeadReadOptions,
} from '@agent-panel/validation/import';
import { loadAddedPlaces } from '../../reference';
import { refusingBadFiles } from '../file-refusal';
import type { UploadedTable } from '../import-form';
import type { TaskContext } from '../task-context';

export const readLeadFile = (
  { db }: TaskContext,
  { file, options }: UploadedTable<LeadReadOptions>,
): Promise<LeadReading> =>
  refusingBadFiles(async () => {
    await loadAddedPlaces(db);
    return readLeads(await readTable(file, options.sheet), options);
  });
