import fc from 'fast-check';
import { croppedArea, cropWindow } from './crop-geometry';

it('takes the top of a photo that is dragged down as far as it goes', () => {
  expect(
    croppedArea({ scale: 0.5, x: 0, y: 9999 }, { width: 700, height: 1000 }, cropWindow(700)),
  ).toEqual({ left: 0, top: 0, width: 700, height: 200 });
});

it('never crops outside the photo, however it is moved or zoomed', () => {
  const side = fc.integer({ min: 1, max: 9000 });
  const offset = fc.integer({ min: -9000, max: 9000 });
  const placement = fc.record({
    scale: fc.double({ min: 0, max: 50, noNaN: true }),
    x: offset,
    y: offset,
  });
  fc.assert(
    fc.property(
      placement,
      fc.record({ width: side, height: side }),
      fc.integer({ min: 200, max: 700 }),
      (wanted, photo, canvasWidth) => {
        const { left, top, width, height } = croppedArea(wanted, photo, cropWindow(canvasWidth));
        expect(
          Math.min(left, top, photo.width - left - width, photo.height - top - height),
        ).toBeGreaterThan(-1e-6);
        expect(width / height).toBeCloseTo(3.5);
      },
    ),
    { seed: 4 },
  );
});
