import fc from 'fast-check';
import { inWords, phrase, ruleMessage, sentences, translatorOf } from './phrase';

const translate = translatorOf({
  Floors: 'الطوابق',
  'Done.': 'تم.',
  '{{label}} must be at least {{value}}.': '{{label}} لا يقل عن {{value}}.',
  'Row {{row}} "{{cell}}": {{message}}': 'الصف {{row}} "{{cell}}": {{message}}',
});
const plain = (message) => translate(message).replace(/[\u2068\u2069]/g, '');

const tooFew = ruleMessage('{{label}} must be at least {{value}}.', { label: 'Floors', value: 1 });
const aboutCell = (cell) =>
  phrase('Row {{row}} "{{cell}}": {{message}}', { row: 2, cell, message: phrase(tooFew) });

it("gives a rule's message in English, and translates it with its label", () => {
  expect(tooFew).toBe('Floors must be at least 1.');
  expect(plain(tooFew)).toBe('الطوابق لا يقل عن 1.');
});

it('does not guess at a sentence that only looks like a known one', () => {
  expect(translate('Rooms must be at least 1.')).toBe('Rooms must be at least 1.');
});

it("never translates or expands a user's text", () => {
  const tricky = fc.constantFrom('Floors', '": ', '{{row}}', '$&', tooFew);
  fc.assert(
    fc.property(fc.oneof(tricky, fc.string()), (cell) => {
      expect(inWords(aboutCell(cell))).toBe(`Row 2 "${cell}": ${tooFew}`);
      expect(plain(structuredClone(aboutCell(cell)))).toBe(
        `الصف 2 "${cell}": الطوابق لا يقل عن 1.`,
      );
    }),
    { seed: 13 },
  );
});

it('joins sentences, each in the language', () => {
  expect(plain(sentences(['Done.', false, tooFew]))).toBe('تم. الطوابق لا يقل عن 1.');
});
