import { learnPlaces, type AddedPlaces, type Message } from '@agent-panel/domain/core';
import {
  columnExamples,
  createPortfolioReader,
  FileRefusal,
  lacksPeriod,
  namesAgents,
  readTable,
  resemblesTemplate,
  STORED_COLUMNS,
  suggestMapping,
  templateFaultPhrase,
  unassignedNotes,
  writeRejectedRows,
  type Caution,
  type ImportProject,
  type ListingValues,
  type Mapping,
  type OpenQuestion,
  type Outcome,
  type OwnListing,
  type PortfolioReader,
  type Reading,
  type ReadOptions,
  type Remark,
  type StoredColumn,
  type Table,
  type WantedListings,
} from '@agent-panel/validation/import';

export const PREVIEW_PAGE_SIZE = 8;

export type PreviewTab = 'faults' | 'changes' | 'rows' | 'notes';

export interface OpenedFile {
  columns: { name: string; example: string }[];
  sheet: string | null;
  sheets: string[];
  /** Why the file is not the template, or null if it is. */
  templateFault: Message | null;
  resemblesTemplate: boolean;
  suggested: Mapping;
  /** Whose XML it is. */
  feed?: string;
  namesAgents: boolean;
}

export interface PreviewRow {
  number: number;
  values: ListingValues;
  cells: Mapping;
  faults: Remark[];
  notes: Remark[];
  outcome: Outcome;
  caution?: Caution;
}

export interface PreviewChange {
  number: number;
  saved: ListingValues;
  values: ListingValues;
  changed: StoredColumn[];
}

/** What a file is read against. */
export interface Portfolio {
  projects: ImportProject[];
  places: AddedPlaces;
  agentId: number;
  /** The members' emails, if the caller can import for a firm. */
  team: string[] | null;
  /** Goes up when the agent's listings may have changed, so that they are fetched afresh. */
  revision: number;
}

export interface Preview {
  tab: PreviewTab;
  page: number;
  totals: Record<PreviewTab, number>;
  /** How many rows an upload treats in each way. */
  outcomes: Record<Outcome, number>;
  cautions: Record<Caution, number>;
  /** How many faults and notes are about text that the agent typed. */
  typedRemarks: number;
  /** How many rows do not say whether they are for sale or rent. */
  withoutSaleType: number;
  /** How many rentals do not say what time their price is for. */
  withoutPeriod: number;
  /** What has to be answered before the upload. */
  unanswered: OpenQuestion['option'][];
  /** How many of the agents that a firm's file names are no members. */
  unknownAgents: number;
  dates: Reading['dates'];
  /** Those that some row fills. */
  columns: StoredColumn[];
  /** One page of the tab: rows, changes or remarks. */
  changes: PreviewChange[];
  rows: PreviewRow[];
  remarks: Remark[];
}

export interface ListingsQuestion {
  wanted: WantedListings;
  assignByEmail: boolean;
}

export interface FileSession {
  open(file: File, sheet?: string): Promise<OpenedFile>;
  /** Without a tab, the faults if there are any, or else the changes. */
  preview(
    options: ReadOptions,
    portfolio: Portfolio,
    view: { tab?: PreviewTab; page: number },
  ): Promise<Preview>;
  rejectedRows(options: ReadOptions, portfolio: Portfolio): Promise<string>;
}

function tally(rows: Reading['rows']): Pick<Preview, 'outcomes' | 'cautions'> {
  const outcomes = { new: 0, update: 0, same: 0, faulty: 0, 'left-out': 0 };
  const cautions = {
    hidden: 0,
    outdated: 0,
    deleted: 0,
    similar: 0,
    'same-unit': 0,
    removed: 0,
    'members-own': 0,
  };
  for (const { outcome, caution } of rows) {
    outcomes[outcome] += 1;
    if (caution) cautions[caution] += 1;
  }
  return { outcomes, cautions };
}

const lacksSaleType = ({ outcome, values, saved }: Reading['rows'][number]): boolean =>
  outcome !== 'left-out' &&
  saved?.saleTypeId !== null &&
  (values.saleTypeId === null || values.supplied?.includes('saleTypeId') === true);

/** The rows that an upload takes. */
export const readyRows = ({ outcomes }: Preview): number =>
  outcomes.new + outcomes.update + outcomes.same;

/** Keeps the file and its reading inside the worker. Only a page at a time crosses to the screen. */
export function createFileSession(
  find: (question: ListingsQuestion) => Promise<OwnListing[]>,
): FileSession {
  let table: Table | undefined;
  let reader: { key: string; read: PortfolioReader } | undefined;
  let last: { key: string; reading: Promise<Reading> } | undefined;

  function openTable(): Table {
    if (!table) throw new FileRefusal('Please select a file');
    return table;
  }

  function read(options: ReadOptions, portfolio: Portfolio): Promise<Reading> {
    const { projects, places, revision, agentId } = portfolio;
    learnPlaces(places);
    const key = JSON.stringify([options, portfolio]);
    const { assignByEmail = false } = options;
    const readerKey = `${revision} ${assignByEmail}`;
    if (reader?.key !== readerKey)
      reader = {
        key: readerKey,
        read: createPortfolioReader(agentId, (wanted) => find({ wanted, assignByEmail })),
      };
    if (last?.key !== key) last = { key, reading: reader.read(openTable(), options, projects) };
    return last.reading;
  }

  return {
    async open(file, sheet) {
      table = await readTable(
        { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) },
        sheet,
      );
      last = undefined;
      return {
        columns: columnExamples(table),
        sheet: table.sheet,
        sheets: table.sheets,
        templateFault: templateFaultPhrase(table),
        resemblesTemplate: resemblesTemplate(table),
        suggested: suggestMapping(table),
        feed: table.feed,
        namesAgents: namesAgents(table),
      };
    },

    async preview(options, portfolio, view) {
      const { rows, faults, dates, cellOf, ...reading } = await read(options, portfolio);
      const team = options.assignByEmail && portfolio.team;
      const unassigned = team ? unassignedNotes(openTable(), rows, team) : [];
      const notes = [...unassigned, ...reading.notes];
      const changes = rows.flatMap(({ source, outcome, values, saved, changed = [] }) =>
        saved && outcome === 'update' ? { number: source.number, saved, values, changed } : [],
      );
      const totals = {
        rows: rows.length,
        changes: changes.length,
        faults: faults.length,
        notes: notes.length,
      };
      const fallback = (['faults', 'changes'] as const).find((name) => totals[name] > 0) ?? 'rows';
      const tab = view.tab && totals[view.tab] > 0 ? view.tab : fallback;
      const page =
        tab === view.tab ? Math.min(view.page, Math.ceil(totals[tab] / PREVIEW_PAGE_SIZE) - 1) : 0;
      const onPage = <Item>(items: Item[]): Item[] =>
        items.slice(page * PREVIEW_PAGE_SIZE, (page + 1) * PREVIEW_PAGE_SIZE);
      const faultyColumns = new Set(faults.map(({ column }) => column));

      return {
        tab,
        page,
        totals,
        dates,
        ...tally(rows),
        typedRemarks: [...faults, ...notes].filter(
          ({ row, column }) => column && options.corrections?.[row]?.[column] !== undefined,
        ).length,
        unknownAgents: unassigned.length,
        withoutSaleType: rows.filter(lacksSaleType).length,
        withoutPeriod: rows.filter(lacksPeriod).length,
        unanswered: reading.questions.map(({ option }) => option),
        changes: onPage(changes),
        columns: STORED_COLUMNS.filter(
          (name) => faultyColumns.has(name) || rows.some(({ values }) => values[name] !== null),
        ),
        remarks: onPage(tab === 'notes' ? notes : faults),
        rows: onPage(rows).map(({ source, values, outcome, caution }) => ({
          number: source.number,
          values,
          outcome,
          caution,
          notes: notes.filter(({ row }) => row === source.number),
          cells: Object.fromEntries(STORED_COLUMNS.map((name) => [name, cellOf(source, name)])),
          faults: faults.filter(({ row }) => row === source.number),
        })),
      };
    },

    rejectedRows: async (options, portfolio) =>
      writeRejectedRows(openTable(), options, await read(options, portfolio)),
  };
}
