import { setUpSite } from '../../../testing/test-site';
import { KEY_FILE, readSecrets, secretsWith } from './sealing';

const site = setUpSite({ ENCRYPTION_KEY: undefined });

it('opens a secret only for its purpose, with its key, and unaltered', () => {
  const secrets = secretsWith('a key');
  const sealed = secrets.seal('mine', 'سرّ');
  const altered = (sealed[0] === 'A' ? 'B' : 'A') + sealed.slice(1);
  expect([
    secrets.unseal('mine', sealed),
    secrets.unseal('theirs', sealed),
    secrets.unseal('mine', altered),
    secretsWith('another').unseal('mine', sealed),
  ]).toEqual(['سرّ', null, null, null]);
});

it("gives instances that start together one key, which still opens once the operator's is set", async () => {
  const { db, files, settings } = site.app;
  await files.remove(KEY_FILE);
  const [one, other] = await Promise.all([readSecrets(site.app), readSecrets(site.app)]);
  const sealed = one.seal('mine', 'secret');
  const later = await readSecrets({ db, files, settings: { ...settings, ENCRYPTION_KEY: 'own' } });
  expect([other.unseal('mine', sealed), later.unseal('mine', sealed)]).toEqual([
    'secret',
    'secret',
  ]);
  expect(one.unseal('mine', later.seal('mine', 'secret'))).toBeNull();
});
