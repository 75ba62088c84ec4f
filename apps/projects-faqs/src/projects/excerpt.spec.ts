import { excerpt } from './excerpt';

it.each([
  [null, ''],
  ['<p>Sea &amp; <strong>sk</strong>y</p><ul><li>Pool</li><li>Gym</li></ul>', 'Sea & sky Pool Gym'],
  ['x'.repeat(120), 'x'.repeat(120)],
  [`<p>${'🌊'.repeat(121)}</p>`, `${'🌊'.repeat(120)}...`],
])('cuts description %# to plain text', (html, text) => {
  expect(excerpt(html)).toBe(text);
});
