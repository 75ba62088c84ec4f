import { callTo } from './call-to';

it("fills a route's path, and keeps a value from becoming a part of it", () => {
  const body = { availability: 'sold' };
  expect(callTo('PUT /api/property/availability/{id}', { path: { id: '../7?' }, body })).toEqual({
    method: 'PUT',
    url: '/api/property/availability/..%2F7%3F',
    body,
  });
});
