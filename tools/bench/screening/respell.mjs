// Model-made ways in which one name comes to be written differently.

export function seeded(seed) {
  let state = seed;
  const next = () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
  const below = (count) => Math.floor(next() * count);
  return { below, pick: (items) => items[below(items.length)], chance: (share) => next() < share };
}

// prettier-ignore
const SPELLINGS = [
  [/m[ou]hamm?[ae]d/, 'muhamad'], [/muhamm?ad/, 'mohammed'], [/\bal[- ]/, 'el'], [/\bal[- ]/, ''], [/\bel[- ]/, 'al '],
  [/abd[ue]l ?/, 'abd al-'], [/abd[- ]al[- ]/, 'abdul'], [/(?<=\w)i(?=\w)/, 'ee'], [/ee/, 'i'], [/ou|oo/, 'u'], [/u/, 'ou'],
  [/u/, 'o'], [/o/, 'u'], [/(?<=\w)a(?=\w)/, 'e'], [/e/, 'i'], [/i\b/, 'y'], [/y/, 'i'], [/q/, 'k'], [/q/, 'g'], [/kh/, 'h'],
  [/j/, 'dj'], [/sh/, 'ch'], [/dh/, 'z'], [/th/, 's'], [/w/, 'v'], [/f/, 'ph'], [/([a-z])\1/, '$1'],
  [/(?<=[aeiou])([smdl])(?=[aeiou])/, '$1$1'], [/ah\b/, 'a'], [/a\b/, 'ah'], [/['’]/, ''], [/-/, ' '],
];

function slip(name, change, { below }) {
  const places = [...name.matchAll(/(?<=[a-z])[a-z](?=[a-z])/g)].map(({ index }) => index);
  const at = places[below(places.length)];
  return at === undefined ? name : name.slice(0, at) + change(name.slice(at));
}

function spelling(name, { pick }) {
  const possible = SPELLINGS.filter(([from]) => from.test(name));
  return possible.length > 0 ? name.replace(...pick(possible)) : name;
}

/** Words with their articles, and Abdul with what follows it. */
const partsOf = (name) => name.match(/(?:(?:[ae]l|abd|abdul) )*\S+/g);

const OTHER_CHANGES = {
  'family name first': (name) => [partsOf(name).at(-1), ...partsOf(name).slice(0, -1)].join(' '),
  'a middle name left out': (name, { below }) => {
    const parts = partsOf(name);
    return parts.length < 3 ? name : parts.toSpliced(1 + below(parts.length - 2), 1).join(' ');
  },
  'a slip of the finger': (name, random) =>
    slip(
      name,
      random.pick([
        (rest) => rest.slice(1),
        (rest) => rest[1] + rest[0] + rest.slice(2),
        (rest) => random.pick([...'abdehilmnorstu']) + rest.slice(1),
      ]),
      random,
    ),
  'nothing more': (name) => name,
};

/** One to three other spellings, and then one of the other changes. */
export function respell(listed, random) {
  let name = listed.toLowerCase();
  for (let count = random.below(3); count >= 0; count -= 1) name = spelling(name, random);
  const kind = random.pick(Object.keys(OTHER_CHANGES));
  return { kind, name: OTHER_CHANGES[kind](name, random) };
}
