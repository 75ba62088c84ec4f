import { fileForm, picture } from '../../testing/test-files';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

it("lists an agent's own media, and keeps serving one that was removed", async () => {
  const form = fileForm(await picture().png().toBuffer(), 'lobby.png', 'image/png');
  const list = async (agent) => (await site.call(agent, 'GET /api/media-library')).body.content;
  const { body: upload } = await site.call('agent', 'POST /api/upload/media', form);
  await site.call('agent', 'POST /api/upload/profile', form);
  expect(await list('agent')).toEqual([upload]);
  expect(await list('agent2')).toEqual([]);

  await site.call('agent', `DELETE /api/media-library/${upload.id}`);
  expect(await list('agent')).toEqual([]);
  expect((await site.call(null, `GET ${upload.url}`)).status).toBe(200);
});
