// An entry point of its own, so that only the importer loads the CSV and workbook parsers.
export * from './assign-rows';
export { aboutRow } from './file-notes';
export * from './cell-for';
export * from './columns';
export { composeTitle } from './compose-title';
export { isVideoLink } from './doubtful-values';
export * from './faults';
export * from './import-limits';
export * from './import-schemas';
export * from './leads/file-kinds';
export * from './leads/lead-schemas';
export * from './leads/read-leads';
export * from './leads/value-questions';
export * from './match-columns';
export { cardsIn } from './read-cards';
export { isNotesHeader } from './header-names';
export * from './open-questions';
export { needsReview, PICTURE_COLUMNS, type FileMarks, type OwnListing } from './own-listings';
export * from './plain-text';
export * from './portfolio-reader';
export * from './read-listings';
export {
  amenitiesText,
  amenityIdsOf,
  galleryLinks,
  galleryText,
  MAIDS_ROOM_ID,
} from './read-lists';
export * from './read-table';
export { readEverySheet } from './read-workbook';
export { exportStamp, setDigest } from './row-keys';
export { MEMBERS_OWN, type Caution, type Outcome, type ReadRow } from './row-outcomes';
export { buildingOf } from './same-unit';
export { isSideHeader } from './side-columns';
export { roughLikenesses } from './similar-listings';
export { columnExamples, type Table } from './table';
export * from './templates';
export * from './write-csv';
export * from './locales';
export { readLeadSource } from './leads/lead-words';
export { remembered } from './remembered';
