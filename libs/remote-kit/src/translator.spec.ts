import { newAccountInput } from '@agent-panel/validation/core';
import { createTranslator } from './translator';

const texts = {
  Save: 'حفظ',
  '{{count}} beds_two': 'غرفتا نوم',
  '{{count}} beds_few': '{{count}} غرف نوم',
  '{{count, number}} views_other': '{{count, number}} مشاهدة',
};
const tooShort = newAccountInput.shape.name.safeParse('').error.issues[0].message;
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

test('English needs no catalogue, and leaves values as they are', () => {
  const ar = jest.fn();
  const { t } = createTranslator([{ ar }]).i18n;
  expect(t('Edit {{name}}', { name: '<b> & {{x}}' })).toBe('Edit <b> & {{x}}');
  expect(t('{{count}} beds', { count: 1, defaultValue_one: '1 bed' })).toBe('1 bed');
  expect(t('{{count}} beds', { count: 3, defaultValue_one: '1 bed' })).toBe('3 beds');
  expect(ar).not.toHaveBeenCalled();
});

test('a remembered text follows its values and the language', async () => {
  const { i18n, switchTo } = createTranslator([{ ar: async () => ({ default: texts }) }]);
  const present = () => i18n.getFixedT(i18n.language);
  for (const name of ['one', 'two'])
    expect(present()('Edit', 'Edit {{name}}', { name })).toBe(`Edit ${name}`);
  expect(present()('Save')).toBe('Save');
  await switchTo('ar');
  expect(present()('Save')).toBe('حفظ');
  await switchTo('en');
  expect(present()('Save')).toBe('Save');
  expect(i18n.getFixedT('ar')('Save')).toBe('حفظ');
});

test("Arabic has its plurals, Western digits, reference names and the schemas' messages", async () => {
  const { i18n, switchTo } = createTranslator([{ ar: async () => ({ default: texts }) }]);
  await switchTo('ar');
  expect(i18n.t('{{count}} beds', { count: 2 })).toBe('غرفتا نوم');
  expect(plain(i18n.t('{{count}} beds', { count: 3 }))).toBe('3 غرف نوم');
  expect(plain(i18n.t('{{count, number}} views', { count: 1200 }))).toBe('1,200 مشاهدة');
  expect(i18n.t('Villa')).toBe('فيلا');
  expect(i18n.t('India')).toBe('الهند');
  expect(plain(i18n.t(tooShort))).toBe('حقل الاسم مطلوب.');

  await switchTo('en');
  expect(i18n.t(tooShort)).toBe('Name is required.');
});

test('a catalogue that failed to arrive is fetched again', async () => {
  const ar = jest
    .fn()
    .mockRejectedValueOnce(new Error('offline'))
    .mockResolvedValue({ default: texts });
  const { i18n, switchTo } = createTranslator([{ ar }]);
  await expect(switchTo('ar')).rejects.toThrow('offline');
  expect(i18n.t('Save')).toBe('Save');
  await switchTo('ar');
  expect(i18n.t('Save')).toBe('حفظ');
});

test('the last choice wins over a slower, earlier one', async () => {
  const { i18n, switchTo } = createTranslator([{ ar: async () => ({ default: texts }) }]);
  await Promise.all([switchTo('ar'), switchTo('en')]);
  expect(i18n.language).toBe('en');
});
