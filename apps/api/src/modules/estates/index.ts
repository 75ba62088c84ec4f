export {
  presentEstate,
  presentHighlights,
  presentMedia,
  presentType,
  type EstateColumns,
  type EstateContent,
  type EstateRow,
  type StoredHighlight,
} from './estate-columns';
export { estateContent } from './estate-content';
export { cleanRichText } from './rich-text';
export { describeChanges, type Translate } from './describe-changes';
export {
  changesBetween,
  revisionChanges,
  revisionOf,
  type Changes,
  type RevisionColumns,
} from './revisions';
export { estateTranslations } from './locales';
