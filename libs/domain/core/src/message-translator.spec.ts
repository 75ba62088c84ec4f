import fc from 'fast-check';
import { createMessageTranslator } from './message-translator';
import { loadCatalogue } from './translation';

const translate = createMessageTranslator({
  Floors: 'الطوابق',
  'Please select a file': 'اختر ملفًا',
  '{{label}} must be at least {{value}}.': '{{value}} حد {{label}}',
  '{{label}} must be {{what}}.': 'عام {{label}} {{what}}',
  'No sheet is named "{{name}}".': 'لا ورقة "{{name}}"',
});

const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

test.each([
  ['Please select a file', 'اختر ملفًا'],
  ['Floors must be at least 1.', '1 حد الطوابق'],
  ['Floors must be text.', 'عام الطوابق text'],
  ['No sheet is named "Floors".', 'لا ورقة "Floors"'],
  ['No sheet is named "$& {{name}}".', 'لا ورقة "$& {{name}}"'],
  ['Nobody wrote this one.', 'Nobody wrote this one.'],
  ['constructor', 'constructor'],
])('%s', (message, expected) => {
  expect(plain(translate(message))).toBe(expected);
});

test('a value keeps its own direction', () => {
  expect(translate('Floors must be at least -1.')).toBe('\u2068-1\u2069 حد \u2068الطوابق\u2069');
});

test("a user's quoted text comes through whole", () => {
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), (name) => {
      expect(plain(translate(`No sheet is named "${name}".`))).toBe(`لا ورقة "${name}"`);
    }),
    { seed: 1 },
  );
});

test("an app's own translation wins over a lib's, and null is none", async () => {
  const catalogue = (texts) => ({ ar: async () => ({ default: texts }) });
  const projects = [
    catalogue({ Pending: 'أ', Save: 'ب' }),
    catalogue({ Pending: 'ج', Save: null }),
  ];
  expect(await loadCatalogue(projects, 'ar')).toEqual({ Pending: 'ج', Save: 'ب' });
  expect(await loadCatalogue(projects, 'en')).toEqual({});
});
