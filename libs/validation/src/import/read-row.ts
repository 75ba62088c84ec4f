import {
  BLANK_LISTING,
  type ColumnName,
  type ImportProject,
  type ListingValues,
  type StoredColumn,
} from './columns';
import { CellFault } from './faults';
import type { CellReader, CellReading } from './read-cell';

const SALE_TYPE = { sale: 1, rent: 2 };

export interface RowContext {
  readers: [StoredColumn, CellReader][];
  projects: Map<number | null, ImportProject>;
  cell(column: ColumnName): string;
  fault(column: ColumnName, message: string): void;
  note(column: ColumnName, message: string): void;
}

function joinProject(values: ListingValues, project: ImportProject, { note }: RowContext): void {
  const replaced = Object.entries(project.inherited)
    .filter(([column, value]) => ![null, value].includes(values[column as keyof ListingValues]))
    .map(([column]) => (column === 'propertyCategoryId' ? 'propertyTypeId' : column));
  if (replaced.length > 0) {
    note(
      'projectIdOfThis',
      `The project's own values replace the file's for ${[...new Set(replaced)].join(', ')}.`,
    );
  }
  Object.assign(values, project.inherited);
  values.saleTypeId ??= project.defaultSaleTypeId;
}

/** A row as it will be saved. A cell with a fault is reported, and left null. */
export function readRow(context: RowContext): ListingValues {
  const { readers, projects, cell, fault, note } = context;
  const values = { ...BLANK_LISTING };
  const faulty = new Set<ColumnName>();
  let isRent = false;

  for (const [column, read] of readers) {
    const reading = read(cell(column));
    if (reading instanceof CellFault) {
      faulty.add(column);
      fault(column, reading.message);
      continue;
    }
    (values as Record<StoredColumn, CellReading['value']>)[column] = reading.value;
    if (reading.note) note(column, reading.note);
    if (reading.categoryId) values.propertyCategoryId = reading.categoryId;
    if (reading.isRent) isRent = true;
  }

  const lacking = values.latitude === null ? 'latitude' : 'longitude';
  if ((values.latitude === null) !== (values.longitude === null) && !faulty.has(lacking)) {
    fault(lacking, 'Latitude and longitude must be given together.');
  }
  if (isRent && values.saleTypeId === SALE_TYPE.sale) {
    fault('saleTypeId', 'The price is a yearly rent, so expected Rent or Lease.');
  }
  if (isRent) values.saleTypeId ??= SALE_TYPE.rent;
  values.isActive ??= true;
  values.isSold ??= false;

  const project = projects.get(values.projectIdOfThis);
  if (project) joinProject(values, project, context);
  return values;
}
