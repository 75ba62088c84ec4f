import { needsScaling, pickedFileFault, uploadRule } from './media';

it.each([
  ['image/jpeg', 1, false, null],
  ['image/jpeg', 3, true, null],
  ['image/jpeg', 50, true, null],
  ['image/jpeg', 51, false, 'File size should not exceed 5MB'],
  ['image/png', 5, false, null],
  ['image/png', 6, true, null],
  ['image/gif', 6, false, 'File size should not exceed 5MB'],
  ['image/heic', 6, false, 'Please upload only JPG, PNG, GIF, or WebP files'],
])('a picked %s of %d MB: scaled %p, refused %p', (type, megabytes, isScaled, fault) => {
  const [file, rule] = [{ type, size: megabytes * 1024 * 1024 }, uploadRule('main')];
  expect([needsScaling(file, rule), pickedFileFault(file, rule)]).toEqual([isScaled, fault]);
});
