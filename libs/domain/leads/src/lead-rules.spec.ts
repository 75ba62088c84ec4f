import { languageNamed, languageWritten } from './lead-rules';

it.each([
  ['ru-RU', 'ru'],
  ['Arabic', 'ar'],
  ['العربية', 'ar'],
  ['Klingon', undefined],
])('knows the language %s', (said, code) => {
  expect(languageNamed(said)).toBe(code);
});

it.each([
  ['Omar هل الشقة متاحة', 'ar'],
  ['Ivan Здравствуйте', 'ru'],
  ['Hello', 'en'],
  ['+971 50', undefined],
])('tells the language of %s', (text, code) => {
  expect(languageWritten(text)).toBe(code);
});
