import { askAhead } from './ask-ahead';
import { API_DEFAULTS } from './base-query';
import { request } from './request';

jest.mock('./request');

const query = (credentials, url) => API_DEFAULTS.baseQuery(url, { extra: credentials });

beforeEach(() => {
  let calls = 0;
  request.mockImplementation(async (_credentials, { url }) => `${url}, call ${++calls}`);
});

it('answers the first query from the early call, and the next from a new one', async () => {
  const credentials = {};
  askAhead(credentials, ['/api/profile']);
  expect(await query(credentials, '/api/profile')).toEqual({ data: '/api/profile, call 1' });
  expect(await query(credentials, '/api/profile')).toEqual({ data: '/api/profile, call 2' });
});

it("never gives one sign-in another's answer", async () => {
  askAhead({}, ['/api/profile']);
  expect(await query({}, '/api/profile')).toEqual({ data: '/api/profile, call 2' });
});

it('reports a failed early call through its query', async () => {
  const credentials = {};
  request.mockRejectedValueOnce(new Error('No network'));
  askAhead(credentials, ['/api/profile']);
  await new Promise((resolve) => setTimeout(resolve));
  expect(await query(credentials, '/api/profile')).toHaveProperty('error');
});
