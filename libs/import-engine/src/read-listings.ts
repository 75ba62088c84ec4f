import { phrase } from '@agent-panel/domain/core';
import { availabilityState, ON_OFFER } from '@agent-panel/domain/listings';
import type { ImportProject, ListingValues } from './columns';
import {
  compareRow,
  fileMarks,
  readResent,
  type ComparedRow,
  type RowMatch,
  type Tools,
} from './compare-rows';
import { counted, remarkPhrase, FileRefusal, type Remark } from './faults';
import { aboutRow, fileNotes } from './file-notes';
import { IMPORT_LIMITS } from './import-limits';
import type { ReadOptions } from './import-schemas';
import { createKnownRows } from './known-rows';
import { hasTemplateColumns } from './match-columns';
import { createMembersOwnCheck, createReferenceMatcher } from './match-references';
import { marksOf } from './mended-values';
import { openQuestions, type OpenQuestion } from './open-questions';
import { changedColumns, type FileMarks, type OwnListing } from './own-listings';
import type { DateRule } from '@agent-panel/validation/core';
import { LIST_COLUMNS } from './row-keys';
import { createRowCells, type CellOf } from './row-cells';
import {
  describeCaution,
  describeLikeness,
  describeSameUnit,
  isLeftOut,
  type Outcome,
  type ReadRow,
} from './row-outcomes';
import { createRowReader } from './row-reader';
import { createShapeCheck, createWidthCheck } from './row-shapes';
import { findSameUnits, mendedNotes } from './resent-rows';
import { unitLikenesses } from './same-unit';
import { createSimilarFinder, roughLikenesses } from './similar-listings';
import { suppliedNotes } from './supplied-notes';
import type { Row, Table } from './table';

export interface Reading {
  rows: ReadRow[];
  faults: Remark[];
  notes: Remark[];
  dates: DateRule;
  /** These need an answer before the file is stored. The template has none: its forms are fixed. */
  questions: OpenQuestion[];
  /** What to keep of a row, if the next sending of its file will be compared with it. */
  marksToKeep(row: ReadRow): FileMarks | undefined;
  /** The text that was read for a cell: a correction, the file's own, or the fixed value. */
  cellOf: CellOf;
  /** What a new listing without a reference is known by, should its row come again. */
  newKey(values: ListingValues): string;
  /** What any further listing would share with a row, if it could change this reading. */
  likenesses(): string[];
}

/** A feed's removal withdraws a listing that is on offer. It adds none, and leaves a sold one sold. */
function cautionAbout(row: Row, saved?: ListingValues): 'hidden' | 'removed' | undefined {
  if (row.isHidden) return 'hidden';
  const isOnOffer = saved && ON_OFFER.includes(saved.availability ?? 'available');
  return row.isRemoved && !isOnOffer ? 'removed' : undefined;
}

function checkFaultCount(faults: Remark[]): void {
  if (faults.length > IMPORT_LIMITS.faults && faults[0]) {
    throw new FileRefusal(
      phrase(
        'The file has more than {{value}} problems, so a column probably holds something else. The first: {{value2}}',
        { value: counted(IMPORT_LIMITS.faults), value2: remarkPhrase(faults[0]) },
      ),
    );
  }
}

/**
 * Reads every row, reports every fault, and says what an upload would do with each row.
 * Throws `FileRefusal` if no row can be read.
 */
export function readListings(
  table: Table,
  options: ReadOptions,
  projects: ImportProject[],
  listings: OwnListing[] = [],
  agentId?: number,
): Reading {
  const cells = createRowCells(table, options);
  const ownListings = listings.filter(({ isMembersOwn }) => !isMembersOwn);
  const isMembersOwn = createMembersOwnCheck(listings);
  const [faults, notes]: [Remark[], Remark[]] = [[], []];

  const whyNotAListing = table.feed ? undefined : createShapeCheck(table, cells.ownCell);
  const listed = table.rows.filter((row, index) => {
    const reason = whyNotAListing?.(row, index);
    if (reason) notes.push(aboutRow(row, reason));
    return !reason;
  });
  if (listed.length === 0)
    throw new FileRefusal('The file has a header, but no properties below it.');

  // A row whose cells have shifted says nothing about the file's conventions, nor does an unseen one.
  const widthFault = createWidthCheck(table);
  const isUnseen = (row: Row): boolean => row.isHidden === true && isLeftOut('hidden', options);
  const sound = listed.filter((row) => !widthFault(row) && !isUnseen(row));
  const reader = createRowReader(table, sound, cells, options, projects);

  // References and places are matched first, so that no row takes by its values another's listing.
  const known = createKnownRows(ownListings, table.key, options);
  const matchReference = createReferenceMatcher(
    ownListings,
    agentId,
    LIST_COLUMNS.some((name) => cells.places.has(name)),
  );
  const matches = new Map<Row, RowMatch>();
  for (const row of sound) {
    const stamp = row.cells[table.stampIndex] ?? '';
    const match = matchReference(cells.cellOf(row, 'reference'), stamp, row.number);
    if (match.listing) known.claim(match.listing);
    matches.set(row, match);
  }
  for (const [row, match] of matches) {
    if (!match.listing && !match.fault) match.placed = known.byPlace(row.number);
  }

  const tools: Tools = { cells, reader, known, options, isFeed: Boolean(table.feed) };
  function compare(source: Row, match?: RowMatch): ComparedRow {
    const shifted = widthFault(source);
    const compared: ComparedRow = match ? compareRow(source, match, tools) : reader.read(source);
    if (shifted) return { ...compared, faults: [aboutRow(source, shifted)], notes: [] };
    // Whatever else a removal says, or leaves out, changes nothing.
    if (source.isRemoved && compared.saved && !match?.fault) {
      const values = { ...compared.saved, ...availabilityState('withdrawn') };
      return { ...compared, values, faults: [], notes: [] };
    }
    if (source.width < table.header.cells.length) {
      const message = phrase('This row ends after {{width}} cells. The rest were read as empty.', {
        width: source.width,
      });
      compared.notes.unshift(aboutRow(source, message));
    }
    return compared;
  }

  const readings = new Map(listed.map((source) => [source, compare(source, matches.get(source))]));
  // Last, so that a changed row takes no listing that an unchanged row still is.
  const sameUnits = findSameUnits(sound, readings, ownListings, tools);
  for (const [source, listing] of sameUnits) {
    known.claim(listing);
    readings.set(source, readResent(source, listing, tools));
  }

  const rows = [...readings].map(([source, compared]): ReadRow => {
    const match = matches.get(source);
    const { values, saved, listingId } = compared;
    const changed = saved && changedColumns(saved, values);
    const hasFaults = compared.faults.length > 0;
    const isSame = changed?.length === 0 && !hasFaults;
    const age = isSame ? undefined : match?.age;
    const isTheirs = !saved && isMembersOwn(cells.cellOf(source, 'reference'));
    const caution = isTheirs ? 'members-own' : (age ?? cautionAbout(source, saved));
    if (caution) notes.push(aboutRow(source, describeCaution(caution, options)));
    if (isLeftOut(caution, options))
      return { source, values, outcome: 'left-out', caution, isFaulty: false, saved, changed };

    faults.push(...compared.faults);
    notes.push(...compared.notes);
    checkFaultCount(faults);
    const outcome: Outcome = hasFaults ? 'faulty' : isSame ? 'same' : saved ? 'update' : 'new';
    const row: ReadRow = {
      source,
      values,
      outcome,
      caution,
      isFaulty: hasFaults,
      saved,
      changed,
      listingId,
    };
    if (outcome !== 'update' || !sameUnits.has(source)) return row;
    notes.push(aboutRow(source, describeSameUnit(values.reference)));
    return { ...row, caution: caution ?? 'same-unit' };
  });

  const findSimilar = createSimilarFinder(ownListings.filter((own) => !known.isClaimed(own)));
  for (const row of rows) {
    const similar = row.outcome === 'new' && !row.caution && findSimilar(row.values);
    if (!similar) continue;
    row.caution = 'similar';
    if (isLeftOut('similar', options)) row.outcome = 'left-out';
    notes.push(aboutRow(row.source, describeLikeness(similar.reference ?? '', options)));
  }

  return {
    rows,
    faults,
    notes: [
      ...fileNotes(table, sound, cells),
      ...suppliedNotes(rows),
      ...mendedNotes(readings),
      ...notes.sort((a, b) => a.row - b.row),
    ],
    dates: reader.dates,
    questions: hasTemplateColumns(table) ? [] : openQuestions(rows, reader.dates),
    marksToKeep({ source, values, saved }) {
      const isKnownAgain = values.unitNumber ?? values.permitNumber;
      if (!table.feed && (!isKnownAgain || cells.cellOf(source, 'reference'))) return undefined;
      const isFilesOwn = !saved && !options.corrections?.[source.number];
      return isFilesOwn ? marksOf(values) : fileMarks(source, tools);
    },
    cellOf: cells.cellOf,
    newKey: known.newKey,
    likenesses: () => [
      ...known
        .sought()
        .flatMap(([values, print]) => [
          print,
          ...roughLikenesses(values),
          ...unitLikenesses(values),
        ]),
      ...rows.flatMap(({ saved, values }) =>
        !saved && values.reference ? roughLikenesses(values) : [],
      ),
    ],
  };
}
