import { once } from 'node:events';
import { createServer } from 'node:http';
import {
  addTeam,
  buildOf,
  deploy,
  formOf,
  hashOf,
  manifestOf,
  publish,
} from '../../testing/test-releases';
import { EVERY_ROLE } from '../../testing/test-site';

async function addTeams(site) {
  await deploy(site);
  await addTeam(site, 'team', 'own');
  await addTeam(site, 'otherTeam', 'other');
}

const change = (action) => ({
  roles: ['team', 'admin'],
  stranger: 'otherTeam',
  async prepare(site) {
    await addTeams(site);
    for (const digit of ['1', '2']) await publish(site, buildOf('own', digit));
    await publish(site, buildOf('own', '3'), { trial: ['agent@example.com'] });
    return { url: `/api/releases/own/${action}` };
  },
});

async function hostedBuild(site) {
  await addTeams(site);
  const cdn = createServer((_request, response) =>
    response.setHeader('connection', 'close').end(JSON.stringify(manifestOf('own', 'e'))),
  );
  await once(cdn.listen(0, '127.0.0.1').unref(), 'listening');
  const origin = `http://127.0.0.1:${cdn.address().port}`;
  site.settings.REMOTE_ORIGINS = [origin];
  return { url: `/api/releases/hosted-build?url=${origin}/own` };
}

export const releaseAccess = {
  'GET /api/releases': {
    roles: ['team', 'admin'],
    stranger: 'otherTeam',
    prepare: (site) => addTeams(site).then(() => ({ url: '/api/releases?remote=own' })),
  },
  'PUT /api/releases/build': {
    roles: ['team'],
    stranger: 'otherTeam',
    prepare: (site) => addTeams(site).then(() => ({ body: formOf(buildOf('own', 'a')) })),
  },
  'PUT /api/releases/hosted-build': {
    roles: ['team'],
    stranger: 'otherTeam',
    prepare: hostedBuild,
  },
  ...Object.fromEntries(
    ['promote', 'rollback', 'end-trial', 'withdraw'].map((action) => [
      `PUT /api/releases/{remote}/${action}`,
      change(action),
    ]),
  ),
  'GET /api/releases/trials': { roles: EVERY_ROLE },
  'PUT /api/releases/runs': {
    roles: EVERY_ROLE,
    prepare: () => ({ body: { name: 'own', hash: hashOf('1') } }),
  },
  'POST /api/releases/failures': 'public',
};
