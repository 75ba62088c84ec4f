import { httpError, transportError } from '@agent-panel/api-client';
import { readReceipt } from './send-import';
import { uploadFailure } from './upload-failure';

it.each([
  [transportError('network'), 'Upload Failed', 'Network error: Unable to connect to server.'],
  [
    transportError('timeout'),
    'Upload Failed',
    'Upload request timed out. Please try again with a smaller file',
  ],
  [transportError('cancelled'), 'Upload Failed', 'Upload was cancelled.'],
  [transportError('unreadable'), 'Unexpected Error', 'Unexpected error processing server response'],
  [httpError(401, {}), 'Authentication Error', 'Authentication required. Please log in again.'],
  [httpError(502, undefined), 'Upload Failed', 'HTTP Error 502'],
  [httpError(400, { message: '' }), 'Upload Failed', 'Upload failed'],
  [
    new TypeError('No XMLHttpRequest'),
    'Unexpected Error',
    'Failed to send upload request. Please try again.',
  ],
])('explains %s', (error, title, message) => {
  expect(uploadFailure(error)).toMatchObject({ title, message: expect.stringContaining(message) });
});

it("takes a success as JSON or as plain text, but not as a proxy's page", () => {
  expect(readReceipt('{"message":"Done"}')).toEqual({ message: 'Done' });
  expect(readReceipt('Done')).toEqual({ message: 'Done' });
  expect(() => readReceipt('<html>')).toThrow('Unexpected error processing server response');
});

it('lists the errors that have no row, and repeats none that the message has', () => {
  const errors = [
    { row: null, message: 'Refused' },
    { field: 'file', message: 'No header' },
    'Too wide',
  ];
  expect(uploadFailure(httpError(400, { message: 'Refused', errors })).details).toEqual([
    'No header',
    'Too wide',
  ]);
});
