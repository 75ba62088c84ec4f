import fc from 'fast-check';
import { NameIndex } from './name-index';

const entry = (name, weakNames = []) => ({
  reference: name,
  names: [name],
  weakNames,
  details: '',
});
const LISTED = [
  'Mohammed Tarfan Al-Rashid',
  'Abdul Wahid Zanbouri',
  'Yusuf Salah al-Din Qarmout',
  'سليمان برهوم الدرباسي',
  'Dorvan Kestrelov',
  'Ri Tol Gwan',
  'Quillon Freight Exchange LLC',
];
let index;
beforeAll(async () => {
  index = await NameIndex.of([
    ...LISTED.map((name) => entry(name)),
    entry('Ferrant Oku', ['Hamza', 'Abu Ferrant']),
  ]);
});
const found = (name) => index.find(name).map((match) => match.entry.reference);

it.each([
  ['Muhamad Tarfan Elrasheed', 0],
  ['RASHID, Mohamed Tarfan', 0],
  ['Mohammed bin Tarfan al Rashid', 0],
  ['Mohammed Tarfan Saeed Al Rashid', 0],
  ['مُحَمَّد طرفان الرشيد', 0],
  ['Tarfan Alrashid', 0],
  ['Abdulwaheed Zanbury', 1],
  ['Abd al-Wahid Zanbuori', 1],
  ['عبد الواحد زنبوري', 1],
  ['Youssef Salahuddin Karmut', 2],
  ['Sulaiman Barhoum Al Darbasi', 3],
  ['سلیمان برهوم درباسی', 3],
  ['Дорван Кестрелов', 4],
  ['Dórvan Kestreloff', 4],
  ['Ri Tolgwan', 5],
  ['Quillon Freight & Exchange Ltd', 6],
])('finds %s', (name, at) => {
  expect(found(name)).toEqual([LISTED[at]]);
});

it.each([
  'Mohammed',
  'Hamza',
  'Mohammed Al-Mansoori',
  'Abdul Karim Zanbouri',
  'Anna Kestrelova',
  'Al',
  '',
  '---',
])('finds nobody for "%s"', (name) => {
  expect(found(name)).toEqual([]);
});

it('finds a weak alias only when it is given whole', () => {
  expect([found('Abou Ferrant'), found('Abu Ferrant Smith')]).toEqual([['Ferrant Oku'], []]);
});

it('finds a name in any order and letter case', () => {
  const words = ['Mohammed', 'Tarfan', 'Al-Rashid'];
  fc.assert(
    fc.property(
      fc
        .shuffledSubarray(words, { minLength: 3 })
        .chain((each) => fc.mixedCase(fc.constant(each.join(' ')))),
      (name) => {
        expect(found(name)).toEqual([LISTED[0]]);
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});
