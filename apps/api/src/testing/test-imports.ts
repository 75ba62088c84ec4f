import { TEMPLATE_COLUMNS, writeCsv } from '@agent-panel/validation/import';
import { fileForm } from './test-files';

const ROW = { name: 'Canal loft', amount: '990000', landArea: '700', address: 'Business Bay' };

/** A template file, with the required cells filled where a row leaves them out. */
export function importForm(rows, fields = {}) {
  const cells = rows.map((row) =>
    TEMPLATE_COLUMNS.map((name) => String({ ...ROW, ...row }[name] ?? '')),
  );
  return fileForm(writeCsv([TEMPLATE_COLUMNS, ...cells]), 'stock.csv', 'text/csv', fields);
}

export const sendImport = (site, form, agent = 'agent') =>
  site.call(agent, 'POST /api/property/upload-csv', form);

export const importRows = (site, rows, fields = {}, agent = 'agent') =>
  sendImport(site, importForm(rows, fields), agent);
