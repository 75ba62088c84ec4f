import { fieldErrors } from '@agent-panel/validation/core';
import { listingInput } from './listing-input';

const LISTING = { name: 'Studio', amount: 0, address: 'JVC', description: '<p>Bright</p>' };

it('leaves a value that was never given null, and keeps a zero', () => {
  expect(
    listingInput.parse({ ...LISTING, numOfBedrooms: 0, handoverDate: '', area: {} }),
  ).toMatchObject({
    numOfBedrooms: 0,
    numOfBathrooms: null,
    handoverDate: null,
    area: { id: null },
  });
});

it('names every missing field at once', () => {
  expect(fieldErrors(listingInput.safeParse({}).error.issues)).toEqual([
    { field: 'name', message: 'Property Name is required.' },
    { field: 'amount', message: 'Property Amount is required.' },
    { field: 'address', message: 'Address is required.' },
    { field: 'description', message: 'Description is required.' },
  ]);
});

it.each([
  ['/api/media/a-1.jpg', true],
  ['https://example.com/a.jpg', true],
  ['//example.com/a.jpg', false],
  ['https:example.com', false],
  ['data:text/html,x', false],
  ['/api/media/../auth', false],
])('takes %s as a picture: %s', (mainImageURL, isTaken) => {
  expect(listingInput.safeParse({ ...LISTING, mainImageURL }).success).toBe(isTaken);
});
