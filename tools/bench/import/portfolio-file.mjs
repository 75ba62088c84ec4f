import { writeXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';

const STREETS = ['Marina Promenade', 'شارع الشيخ زايد', 'Marasi Drive', 'Al Khail Road'];

/** Every row differs in its name, price, size, description, position and picture. */
function listing(index) {
  const day = (offset) => `${(index % 12) + 1}/${((index + offset) % 28) + 1}/${2026 + offset}`;
  // prettier-ignore
  return {
    name: `Unit ${index}, tower ${index % 97}`, amount: 450_000 + index * 137, landArea: 400 + index / 4,
    address: `${index % 400} ${STREETS[index % STREETS.length]}, Dubai`,
    description: `Home ${index} is bright and quiet, with a balcony, fitted kitchen and covered parking.\nClose to schools and the metro.`,
    addedOnDate: day(0), handoverDate: day(2), saleStartDate: day(1), deletedAt: '', isActive: 'TRUE', isSold: 'FALSE',
    handoverQta: (index % 4) + 1, numOfBuildings: 1, numOfFloors: 10 + (index % 50), numOfParking: index % 3,
    numOfRooms: (index % 5) + 1, numOfBedrooms: index % 5, numOfBathrooms: (index % 4) + 1,
    preHandoverPaymentPCT: 40, completePCT: index % 100, viewCount: '', roi: (40 + (index % 50)) / 10,
    latitude: (25 + index / 1e5).toFixed(5), longitude: (55 + index / 1e5).toFixed(5),
    mainImageURL: `https://photos.example.com/${index}.jpg`, floorPlanImageURL: '', layoutImageURL: '',
    paymentPlanDetails: '40/60', floorNumber: index % 60, ownerShip: 'Freehold', rejectedOrBlockReason: '', deletedReason: '',
    saleTypeId: 1, propertyTypeId: 2, propertyFurnishingStatusId: (index % 3) + 1, constructionStatusId: (index % 7) + 1,
    areaId: (index % 30) + 1, offeringTypeId: (index % 6) + 1, projectIdOfThis: '',
  };
}

export function portfolioFile(rows) {
  return Buffer.from(Papa.unparse(Array.from({ length: rows }, (_, index) => listing(index))));
}

/** The same rows, with a border on every cell, as a spreadsheet program gives each a style. */
export function portfolioWorkbook(rows) {
  const data = Array.from({ length: rows }, (_, index) => listing(index));
  const style = { border: { bottom: { style: 'thin' } } };
  const columns = Object.keys(data[0]).map((key) => ({ header: key, key, style }));
  return writeXlsx({ sheets: [{ name: 'Stock', columns, data }] });
}
