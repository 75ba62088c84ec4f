import { setUpSite } from '../testing/test-site';
import { openApiCommand } from './openapi-command';

const site = setUpSite();

it('prints the document that a running server serves', async () => {
  const log = jest.spyOn(console, 'log').mockImplementation(() => undefined);
  await openApiCommand.parseAsync([], { from: 'user' });
  const [[printed]] = log.mock.calls;
  log.mockRestore();

  expect(JSON.parse(printed)).toEqual((await site.call(null, 'GET /api/docs/json')).body);
});
