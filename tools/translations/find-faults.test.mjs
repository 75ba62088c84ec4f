import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findFaults } from './find-faults.mjs';
import { findTexts } from './find-texts.mjs';

const faultsOf = (source, catalogue) =>
  findFaults(findTexts('view.tsx', source), catalogue).join('\n');

for (const [name, source, catalogue, expected] of [
  ['a missing key', "t('Save')", {}, /"Save" .* has no translation/],
  ['a label in a table', "const LABELS = { a: 'Floor plan' }", {}, /"Floor plan" .* has no/],
  ['a built message', 'fail(`${label} is required.`)', {}, /"{{label}} is required\." .* has no/],
  ['an unused key', '', { Save: 'حفظ' }, /"Save" is not used/],
  ['a key marked as no text', "t('Save')", { Save: null }, /cannot be null/],
  [
    'a lost value',
    "t('Edit {{name}}', { name })",
    { 'Edit {{name}}': 'تعديل' },
    /differ in {{name}}/,
  ],
  [
    'a missing plural form',
    "t('{{count}} beds', { count })",
    { '{{count}} beds_one': 'غرفة' },
    /beds_two/,
  ],
  [
    'nothing in a whole catalogue',
    "t('Save'); throw new Error('For programmers')",
    { Save: 'حفظ' },
    /^$/,
  ],
]) {
  test(`finds ${name}`, () => assert.match(faultsOf(source, catalogue), expected));
}
