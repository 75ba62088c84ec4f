import type { Message } from '@agent-panel/domain/core';
import type { RentalPeriod } from '@agent-panel/domain/listings';
import type { DateRule } from '@agent-panel/validation/core';
import type { ColumnName, ImportProject, ListingValues, StoredColumn } from './columns';
import type { CellReader } from './read-cell';

export interface RowContext {
  readers: [StoredColumn, CellReader][];
  projects: Map<number | null, ImportProject>;
  dates: DateRule;
  /** Whether the price's header gives the same number another meaning. */
  hasPriceTerms: boolean;
  /** The file's own City and Emirate columns, as an address would end. */
  city: string;
  /** Whether the file says that this row's price is not to be shown. */
  hidesPrice: boolean;
  source: 'feed' | 'export' | 'sheet';
  defaultSaleTypeId?: number;
  defaultRentalPeriod?: RentalPeriod;
  /** The listing that the row updates. */
  saved: ListingValues | undefined;
  /** Whether the file, a fixed value or a correction has this column for the row, even blank. */
  isGiven(column: ColumnName): boolean;
  isTyped(column: ColumnName): boolean;
  cell(column: ColumnName): string;
  fault(column: ColumnName, message: Message): void;
  note(column: ColumnName, message: Message): void;
}
