import { SQUARE_FEET, SQUARE_METRES, simplified } from '@agent-panel/validation/core';
import { nameKey } from './cell-text';
import { READ_COLUMNS, COLUMNS, type ColumnName } from './columns';
import { bareHeader } from './price-terms';

/** What other tables call our columns, likeliest first. Our own names and labels come before them. */
const OTHER_NAMES: Partial<Record<ColumnName, string>> = {
  name: 'title, listing title, property title, listing name, headline, property, listing, unit name, details, الاسم, اسم العقار',
  amount:
    'price, asking price, selling price, sale price, list price, total price, unit price, rent, rent price, rental price, rent amount, rental, value, السعر, الإيجار',
  landArea:
    'built-up area, bua, total area, unit size, property size, floor area, area, plot size, plot area, المساحة',
  address: 'full address, property address, location, street address, الموقع, العنوان',
  description: 'property description, details, web remarks, public remarks, الوصف, التفاصيل',
  addedOnDate:
    'date added, listed on, listed date, date listed, listing date, created, created at, date, تاريخ الإضافة',
  handoverDate: 'handover, completion date, delivery date, تاريخ التسليم',
  saleStartDate: 'launch date, sale start',
  handoverQta: 'quarter',
  numOfParking: 'parking, parkings, car spaces, المواقف',
  numOfBedrooms: 'beds, bed, bedroom, br, no of bedrooms, number of bedrooms, غرف النوم',
  numOfBathrooms: 'baths, bath, bathroom, no of bathrooms, number of bathrooms, الحمامات',
  roi: 'yield, rental yield, العائد',
  latitude: 'lat, خط العرض',
  longitude: 'lng, lon, long, خط الطول',
  mainImageURL: 'image, image url, photo, photo url, cover image, الصورة',
  floorPlanImageURL: 'floor plan, floor plan url',
  paymentPlanDetails: 'payment plan, خطة الدفع',
  floorNumber: 'floor, floor no, level, الطابق',
  ownerShip: 'tenure, الملكية',
  saleTypeId: 'purpose, listing type, sale or rent, الغرض',
  propertyTypeId: 'type, unit type, category, property category, نوع العقار',
  propertyFurnishingStatusId: 'furnishing, furnished, التأثيث',
  constructionStatusId: 'completion status, status, حالة البناء',
  areaId: 'locality, district, neighbourhood, neighborhood, area name, area, المنطقة',
  projectIdOfThis: 'project id',
  reference:
    'ref, ref no, reference no, reference number, listing reference, property reference, الرقم المرجعي',
  permitNumber:
    'permit, permit no, dld permit number, dld permit, rera permit number, rera permit, trakheesi, trakheesi number, رقم التصريح',
  permitExpiry: 'permit expiry date, permit end date',
  permitUrl: 'permit link, permit validation url',
  rentalPeriod: 'rent period, rent frequency, price period',
  availability: 'status, listing status, unit status, property status, الحالة',
  numOfCheques: 'no of cheques, number of cheques, checks, عدد الشيكات',
  tower: 'tower name, building, building name, البرج, المبنى',
  subCommunity: 'sub locality, sub location, cluster, المجمع الفرعي',
  nameAr: 'title ar, title arabic, arabic name, property title ar, العنوان بالعربية',
  descriptionAr: 'description arabic, property description ar, الوصف بالعربية',
  plotSize: 'plot, plot area, land size, مساحة الأرض',
  availableFrom: 'availability date, available date, move-in date, vacant from, متاح من',
  deposit: 'security deposit, deposit amount, التأمين',
  videoUrl: 'video, video tour, video tour url, youtube, الفيديو',
  gallery: 'images, photos, pictures, image urls, photo urls, media, الصور',
  amenities: 'features, facilities, private amenities, المرافق',
  tourUrl: 'virtual tour, tour, 360 tour, view360, الجولة الافتراضية',
  offPlanSale: 'off-plan sale type',
  downPayment: 'down payment amount, الدفعة الأولى',
  dldWaiver: 'dld waiver, fee waiver',
  originalPrice: 'op, السعر الأصلي',
  amountPaid: 'paid amount, paid to developer, المبلغ المدفوع',
  unitNumber: 'unit no, unit, apartment no, apt no, flat no, villa no, رقم الوحدة',
  ownerName:
    "owner, owner's name, landlord, landlord name, seller, seller name, المالك, اسم المالك",
  ownerPhone:
    'owner mobile, owner contact, owner number, landlord phone, landlord mobile, هاتف المالك, mobile, mobile no, phone, contact no, الجوال, الهاتف',
  ownerEmail: 'landlord email, بريد المالك, email',
  keys: 'key location, key status, المفاتيح',
  occupancy: 'occupancy status, tenancy status, vacancy status, الإشغال',
  tenancyEnd:
    'tenancy end date, tenancy expiry, lease end, lease expiry, rented until, rented till, نهاية الإيجار',
  currentRent: 'present rent, الإيجار الحالي',
  agreementExpiry: 'agreement end, form a expiry',
  isExclusive: 'حصري',
  titleDeedNumber: 'title deed, title deed no, deed number, رقم سند الملكية',
  formANumber: 'form a, form a no, contract a number',
  serviceCharge: 'service charges, maintenance fee, رسوم الخدمات',
  privateNotes:
    'remarks, remark, notes, note, comments, comment, internal notes, internal remarks, internal comments, private remarks, agent notes, agent remarks, agent comments, owner notes, owner remarks, owner comments, ملاحظات, الملاحظات, تعليقات',
};

const UNIT = new RegExp(
  String.raw`(?<!\p{L})(?:in )?(?:aed|dhs|درهم|${SQUARE_METRES}|${SQUARE_FEET})(?!\p{L})`,
  'gu',
);
const METRES = new RegExp(String.raw`(?<!\p{L})(?:${SQUARE_METRES})(?!\p{L})`, 'u');

export const saysSquareMetres = (header: string): boolean => METRES.test(simplified(header));

/** "Price (AED)" is a price. "Price per sqft" and "Price/sqft" are not. */
export const headerKey = (header: string): string =>
  nameKey(simplified(header).replaceAll('_', ' ').replace('/', ' per ').replace(UNIT, ''));

export const HEADER_KEYS = READ_COLUMNS.map((column) => {
  // Elsewhere "Project" names a building or a community, and seldom one of our projects.
  const labels = column === 'projectIdOfThis' ? [] : [COLUMNS[column].label];
  const names = [column, ...labels, ...(OTHER_NAMES[column]?.split(', ') ?? [])];
  return { column, keys: names.map(headerKey) };
});

/** A price's header may also name a currency, a period or a scale. */
export const keysOfHeader = (header: string, column: ColumnName): string[] =>
  column === 'amount' ? [headerKey(header), headerKey(bareHeader(header))] : [headerKey(header)];

/** Such a column holds what an agent tells colleagues, and not what they tell buyers. */
export const isNotesHeader = (header: string): boolean =>
  HEADER_KEYS.some(
    ({ column, keys }) => column === 'privateNotes' && keys.includes(headerKey(header)),
  );

const KNOWN_KEYS = new Set(HEADER_KEYS.flatMap(({ keys }) => keys));

export const isKnownHeader = (cell: string): boolean =>
  cell.length < 60 && keysOfHeader(cell, 'amount').some((key) => KNOWN_KEYS.has(key));
