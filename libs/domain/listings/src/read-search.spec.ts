import { AREAS } from '@agent-panel/domain/core';
import fc from 'fast-check';
import { filtersOf, readSearch, withNamesQuoted, withoutTerms } from './read-search';

const [JVC, MARINA, APARTMENT, VILLA] = [4, 5, 1, 2];
const SEED = { seed: 16, numRuns: 300 };

const beds = (min, max = min) => ({ kind: 'bedrooms', min, max });
const price = (bounds) => ({ kind: 'price', ...bounds });
const area = (id) => ({ kind: 'area', ids: [id] });
const category = (id) => ({ kind: 'category', id });
const offer = (which) => ({ kind: 'offer', offer: which });
const word = (text) => ({ kind: 'word', text });

const meanings = (search, areas) =>
  readSearch(search, areas).map((term) =>
    term.kind === 'word'
      ? word(term.text)
      : { ...term, text: undefined, start: undefined, end: undefined },
  );

it.each([
  ['2 bed marina', [beds(2), area(MARINA)]],
  ['princess marina', [word('princess'), area(MARINA)]],
  ['JVC', [area(JVC)]],
  ['properties near JVC', [area(JVC)]],
  ['under 130k per year', [price({ max: 130_000, isYearly: true })]],
  ['5-6k/month', [price({ min: 60_000, max: 72_000, isYearly: true })]],
  ['5000 شهرياً', [price({ max: 60_000, isYearly: true })]],
  ['Jumeirah Village Circle (JVC)', [area(JVC)]],
  ['studio rent under 60k', [beds(0), offer('rent'), price({ max: 60_000 })]],
  [
    '2BR flat for sale in Dubai Marina',
    [beds(2), category(APARTMENT), offer('sale'), area(MARINA)],
  ],
  ['three-bedroom villas, jvc', [beds(3), category(VILLA), area(JVC)]],
  ['2-3 beds', [beds(2, 3)]],
  ['4+ bed', [{ kind: 'bedrooms', min: 4 }]],
  ['1.5m', [price({ max: 1_500_000 })]],
  ['2m+', [price({ min: 2_000_000 })]],
  ['over AED 1,250,000', [price({ min: 1_250_000 })]],
  ['<90000', [price({ max: 90_000 })]],
  ['1-2m', [price({ min: 1_000_000, max: 2_000_000 })]],
  ['between 800k and 1.2 million', [price({ min: 800_000, max: 1_200_000 })]],
  ['1200 sq ft', [{ kind: 'size', min: 1200 }]],
  ['under 900 sqft', [{ kind: 'size', max: 900 }]],
  ['AP7-1042', [word('ap7-1042')]],
  ['1042', [word('1042')]],
  ['12-104', [word('12-104')]],
  ['2BR-104', [word('2br-104')]],
  ['tower m', [word('tower'), word('m')]],
  ['sunbed', [word('sunbed')]],
  ['under offer', [word('under'), word('offer')]],
  ['شقة غرفتين للإيجار في المارينا', [category(APARTMENT), beds(2), offer('rent'), area(MARINA)]],
  ['استوديو أقل من ٦٠ ألف', [beds(0), price({ max: 60_000 })]],
  ['فيلا ٤ غرف نوم للبيع', [category(VILLA), beds(4), offer('sale')]],
  ['ثلاث غرف قرية جميرا الدائرية', [beds(3), area(JVC)]],
  ['غرفة وصالة تحت مليون درهم', [beds(1), price({ max: 1_000_000 })]],
  ['من ١ إلى ٢٫٥ مليون', [price({ min: 1_000_000, max: 2_500_000 })]],
  [
    "I'm looking for a 2 bedroom apartment to rent under 130k.",
    [beds(2), category(APARTMENT), offer('rent'), price({ max: 130_000 })],
  ],
  ['villa in Ras Al Khaimah', [category(VILLA), word('ras al khaimah')]],
  ['villa in JVC?', [category(VILLA), area(JVC)]],
  ['furnished studio', [{ kind: 'furnishing', id: 2 }, beds(0)]],
  ['not furnished', [{ kind: 'furnishing', id: 1 }]],
  ['مفروشة جزئياً', [{ kind: 'furnishing', id: 3 }]],
  ['with a budget of 130k', [price({ max: 130_000 })]],
  ['my budget is AED 130,000', [price({ max: 130_000 })]],
  ['not more than 130k', [price({ max: 130_000 })]],
  ['no less than 900 sqft', [{ kind: 'size', min: 900 }]],
  ['130k or less', [price({ max: 130_000 })]],
  ['2 bed rent 130000', [beds(2), offer('rent'), price({ max: 130_000 })]],
  ['rent 127500', [offer('rent'), price({ max: 127_500 })]],
  ['127500', [word('127500')]],
  ['villa 7100000011', [category(VILLA), word('7100000011')]],
  ['at least 3 bedrooms', [{ kind: 'bedrooms', min: 3 }]],
  ['more than 3 beds', [{ kind: 'bedrooms', min: 4 }]],
  ['not more than 3 beds', [{ kind: 'bedrooms', max: 3 }]],
  ['2 or 3 bed 2 bath', [beds(2, 3), { kind: 'bathrooms', min: 2, max: 2 }]],
  ['2 bed max 130k', [beds(2), price({ max: 130_000 })]],
  ['2 bed budget 130k', [beds(2), price({ max: 130_000 })]],
  ['"Marina Heights" "2BR"', [word('marina heights'), word('2br')]],
  ['بأقل من 130 ألف', [price({ max: 130_000 })]],
  ['بأكثر من مليون', [price({ min: 1_000_000 })]],
  ['بسعر لا يزيد عن 130 ألف', [price({ max: 130_000 })]],
  ['لا يقل عن 1000 قدم', [{ kind: 'size', min: 1000 }]],
  ['أبحث عن شقة بغرفتين بالمارينا؟', [category(APARTMENT), beds(2), area(MARINA)]],
  [' , ', []],
])('reads "%s"', (search, expected) => {
  expect(meanings(search)).toEqual(expected);
});

it('makes one filter of alternatives, and one of each other term', () => {
  const filters = filtersOf(readSearch('villa or townhouse over 1m under 2m'));
  expect(filters.map((terms) => terms.map(({ text }) => text))).toEqual([
    ['villa', 'townhouse'],
    ['over 1m'],
    ['under 2m'],
  ]);
});

it.each([
  ['2 bed Marina Heights for rent', '2 bed "Marina Heights" for rent'],
  ['Villa 12 in JVC', '"Villa 12" in JVC'],
  ['sea view in marina', 'sea view in marina'],
])('finds the names in "%s"', (search, quoted) => expect(withNamesQuoted(search)).toBe(quoted));

it('reads every community by each of its names', () => {
  for (const { id, name, arabicName, shortForms } of AREAS)
    for (const spelling of [name, arabicName, ...shortForms])
      expect([spelling, meanings(spelling)]).toEqual([
        spelling,
        [{ kind: 'area', ids: expect.arrayContaining([id]) }],
      ]);
});

it('reads the communities that it is given', () => {
  const added = [{ id: 900, name: 'New Quay', arabicName: '', shortForms: [] }];
  expect(meanings('new quay', added)).toEqual([area(900)]);
});

const phrases = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 999 }), fc.boolean())
  .chain(([count, thousands, isArabic]) =>
    fc.shuffledSubarray([
      [isArabic ? `${count} غرف` : `${count} Bed`, beds(count)],
      [
        isArabic ? `أقل من ${thousands} ألف` : `under ${thousands}k`,
        price({ max: thousands * 1000 }),
      ],
      [isArabic ? 'للإيجار' : 'for rent', offer('rent')],
      [isArabic ? 'في مارينا' : 'in JVC', area(isArabic ? MARINA : JVC)],
      ['Princess', word('princess')],
    ]),
  );

it('reads phrases in any order, and removes one without disturbing the rest', () => {
  fc.assert(
    fc.property(phrases, (chosen) => {
      const search = chosen.map(([typed]) => typed).join(' ');
      expect(meanings(search)).toEqual(chosen.map(([, meaning]) => meaning));
      for (const [index, term] of readSearch(search).entries())
        expect(withoutTerms(search, [term])).toBe(
          chosen
            .toSpliced(index, 1)
            .map(([typed]) => typed)
            .join(' '),
        );
    }),
    SEED,
  );
});

it('gives only bounds that a query can use, whatever is typed', () => {
  const pieces = fc.constantFrom(
    ...'0 7 99 1.5 1,000 k m - + < under to bed sqft aed مليون ٣ من'.split(' '),
    ' ',
    ' ',
  );
  fc.assert(
    fc.property(
      fc.array(fc.oneof(pieces, pieces, fc.string({ unit: 'grapheme', maxLength: 2 }))),
      (parts) => {
        for (const { min = 0, max = min, start, end } of readSearch(parts.join('')))
          expect([Number.isFinite(max), min <= max, start < end]).toEqual([true, true, true]);
      },
    ),
    SEED,
  );
});
