import { parseXml } from '@rgrove/parse-xml';
import { ORDINARY_NAMES } from './ordinary-names.mjs';
import { respell } from './respell.mjs';

const NAME_PARTS = ['FIRST_NAME', 'SECOND_NAME', 'THIRD_NAME', 'FOURTH_NAME'];

/** Read apart from the server, so that an entry which it drops counts as missed. */
export function listedIn(xml) {
  const entries = parseXml(xml).root.children.flatMap(({ children = [] }) => children);
  return entries
    .filter(({ name }) => name)
    .map(({ children }) => {
      const text = (part) => children.find(({ name }) => name === part)?.text.trim() ?? '';
      const name = NAME_PARTS.map(text).join(' ').replace(/\s+/g, ' ').trim();
      return { reference: text('REFERENCE_NUMBER'), name, original: text('NAME_ORIGINAL_SCRIPT') };
    });
}

export const respelled = (listed, random) =>
  listed.flatMap(({ reference, name }) =>
    [1, 2].map(() => ({ reference, ...respell(name, random) })),
  );

/** Different names, as many of each region. */
export const ordinary = (count, random) =>
  Object.entries(ORDINARY_NAMES).flatMap(([kind, make], _, regions) => {
    const names = new Set();
    while (names.size < count / regions.length) names.add(make(random).join(' '));
    return [...names].map((name) => ({ kind, name }));
  });
