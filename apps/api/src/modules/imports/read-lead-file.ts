import {
  readLeads,
  readTable,
  type LeadReading,
  type LeadReadOptions,
} from '@agent-panel/validation/import';
import { refusingBadFiles } from './file-refusal';
import type { UploadedTable } from './import-form';
import type { TaskContext } from './task-context';

export const readLeadFile = (
  _context: TaskContext,
  { file, options }: UploadedTable<LeadReadOptions>,
): Promise<LeadReading> =>
  refusingBadFiles(async () => readLeads(await readTable(file, options.sheet), options));
