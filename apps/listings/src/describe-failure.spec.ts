import { describeFailure } from './describe-failure';

const t = (text, values = {}) => text.replace(/{{(\w+)}}/g, (_, name) => values[name]);

it.each([
  [500, 'HTTP Error 500', 'Error: 500 - The server gave no reason.'],
  [400, 'Name is required.', 'Error: 400 - Name is required.'],
  [409, 'It has changed.', 'It has changed.'],
])('says the status of a %i at most once', (status, message, said) => {
  expect(describeFailure({ kind: 'http', status, message, errors: [] }, t)).toBe(said);
});
