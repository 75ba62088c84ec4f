const MEGABYTE = 1024 * 1024;

export const IMPORT_LIMITS = {
  fileBytes: 10 * MEGABYTE,
  /** XML spends several times a table's bytes on a listing. */
  feedBytes: 30 * MEGABYTE,
  /** Tags and attributes. A portal's feed of the largest size has about a million. */
  feedParts: 1_500_000,
  unpackedBytes: 64 * MEGABYTE,
  rows: 50_000,
  /** Empty rows included: the height of an Excel sheet. */
  lines: 1_048_576,
  columns: 200,
  /** What an Excel cell holds. */
  cellLength: 32_767,
  /** How many filled rows are searched for the header. */
  headerSearch: 30,
  faults: 100_000,
  faultsReturned: 1000,
};

export const FILE_TOO_LARGE = 'File size must be less than 10MB';

export const isFeedFile = (name: string): boolean => /\.xml$/i.test(name);

export const isCardFile = (name: string): boolean => /\.vcf$/i.test(name);

/** Why a file is too large to import, or null if it is not. */
export function importSizeFault({ name, size }: { name: string; size: number }): string | null {
  if (!isFeedFile(name)) return size > IMPORT_LIMITS.fileBytes ? FILE_TOO_LARGE : null;
  return size > IMPORT_LIMITS.feedBytes ? 'An XML feed must be less than 30MB' : null;
}

/** Why a file cannot be imported, judged without reading it, or null if it can. */
export function importFileFault(
  file: { name: string; type: string; size: number },
  takesCards = false,
): string | null {
  if (/\.(xls[bm]?|ods|numbers)$/i.test(file.name)) {
    return 'Please select a valid CSV file. Open this one in its program, and save it as .xlsx or "CSV UTF-8".';
  }
  // Windows labels a .csv as an Excel file, so either the name or the type will do.
  const isSheet = /\.(csv|xlsx|xml)$/i.test(file.name) || file.type.includes('csv');
  if (isCardFile(file.name) ? !takesCards : !isSheet) {
    return 'Please select a valid CSV file';
  }
  return file.size === 0 ? 'File cannot be empty' : importSizeFault(file);
}
