export * from './account-schemas';
export * from './contact-schemas';
export * from './field-errors';
export * from './field-schemas';
export * from './job-schemas';
export * from './locales';
export * from './media-schemas';
export * from './notification-schemas';
export * from './page-schemas';
export * from './place-schemas';
export * from './release-schemas';
export * from './sign-in-schemas';
export * from './site-schemas';
export * from './typed/typed-values';
export { AREA_UNITS, SQUARE_FEET, SQUARE_METRES, type AreaUnit } from './typed/area-units';
export { CellFault } from './typed/cell-fault';
export { provenMark, type DecimalMark } from './typed/digits';
export {
  DATE_ORDERS,
  dateReadings,
  readDate,
  type DateOrder,
  type DateRule,
  type OpenDate,
} from './typed/read-date';
export {
  readArea,
  readCoordinate,
  readCount,
  readMoney,
  readPercent,
  type Mark,
} from './typed/read-number';
export { simplified } from './typed/simplified';
export { readPhone } from './read-phone';
