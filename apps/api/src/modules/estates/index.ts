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
