const PLURAL_FORMS = new Intl.PluralRules('ar').resolvedOptions().pluralCategories;

const placeholdersOf = (text) => text.match(/\{\{[^}]+\}\}/g) ?? [];

export const keysOf = ({ text, isPlural }) =>
  isPlural ? PLURAL_FORMS.map((form) => `${text}_${form}`) : [text];

function faultOf(found, translation) {
  if (translation === undefined) return 'has no translation';
  if (translation === null) return found.isKey ? 'is given to t(), so it cannot be null' : null;

  if (found.isAssembled) return 'is finished before it can be translated: use phrase()';
  const [wanted, used] = [found.text, translation].map(placeholdersOf);
  // Arabic says "one" and "two" with the noun alone.
  const isFree = (name) => found.isPlural && name.startsWith('{{count');
  const stray =
    wanted.find((name) => !used.includes(name) && !isFree(name)) ??
    used.find((name) => !wanted.includes(name) && !isFree(name));
  return stray ? `and its translation differ in ${stray}` : null;
}

/** What is wrong with a catalogue, given the texts that it must translate. */
export function findFaults(texts, catalogue) {
  const faults = texts.flatMap((found) =>
    keysOf(found).flatMap((key) => {
      const fault = faultOf(found, Object.hasOwn(catalogue, key) ? catalogue[key] : undefined);
      return fault ? `${JSON.stringify(key)} (${found.file}) ${fault}` : [];
    }),
  );
  const used = new Set(texts.flatMap(keysOf));
  const unused = Object.keys(catalogue).filter((key) => !used.has(key));
  return [...new Set(faults), ...unused.map((key) => `${JSON.stringify(key)} is not used`)];
}
