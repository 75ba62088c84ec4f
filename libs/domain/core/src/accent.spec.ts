import fc from 'fast-check';
import { contrast, readableOn } from './accent';

it("measures contrast as WCAG's examples do", () => {
  expect([contrast('#000000', '#ffffff'), contrast('#767676', '#ffffff')]).toEqual([
    21,
    expect.closeTo(4.54),
  ]);
});

it('makes any accent readable in both themes, and leaves a readable one alone', () => {
  const colour = fc
    .integer({ min: 0, max: 0xffffff })
    .map((value) => `#${value.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(colour, fc.constantFrom('#e5e8ec', '#29323b'), (accent, background) => {
      const shade = readableOn(background, accent);
      expect(contrast(shade, background)).toBeGreaterThanOrEqual(4.5);
      expect(readableOn(background, shade)).toBe(shade);
    }),
    { seed: 1 },
  );
});
