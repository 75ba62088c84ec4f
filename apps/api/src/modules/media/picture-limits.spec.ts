import { PhrasedError } from '@agent-panel/domain/core';
import { sizeFault } from './picture-limits';

function faultOf(format, width, height, more) {
  const fault = sizeFault({ format, width, height, channels: 3, depth: 'uchar', ...more });
  return fault && new PhrasedError(fault).message;
}
const isProgressive = true;

it.each([
  ['jpeg', 12_000, 10_000, {}],
  ['jpeg', 5712, 4284, { isProgressive }],
  ['png', 16_384, 4000, {}],
  ['webp', 6000, 6000, {}],
  ['gif', 640, 360, { pages: 300 }],
  ['gif', 4000, 3000, { pages: 1 }],
])('takes a %s of %i by %i, %j', (...picture) => {
  expect(faultOf(...picture)).toBeNull();
});

it.each([
  ['jpeg', 12_001, 10_000, {}, /120.1 megapixels, and the limit is 120/],
  ['jpeg', 11_600, 8700, { isProgressive }, /101 megapixels.*progressive.* is 25\./],
  ['jpeg', 6000, 4000, { isProgressive, channels: 4 }, /progressive.* is 18\./],
  ['png', 6000, 4000, { isProgressive, channels: 4, depth: 'ushort' }, /interlaced one is 18\./],
  ['png', 100_000, 1000, {}, /One side .* 100,?000 pixels/],
  ['png', 9000, 1000, { depth: 'ushort' }, /limit is 8,?192/],
  ['webp', 8000, 6000, {}, /its format is 37\./],
  ['gif', 6000, 4000, { pages: 1 }, /its format is 18\./],
  ['gif', 2000, 2000, { pages: 2 }, /A frame of the GIF has 4 megapixels/],
  ['gif', 800, 450, { pages: 300 }, /add up to 108 megapixels/],
])('says why not a %s of %i by %i, %j', (format, width, height, more, cause) => {
  expect(faultOf(format, width, height, more)).toMatch(cause);
});
