import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { seal, unseal } from './sealing';

let site;
beforeEach(() => (site = { DATA_DIR: mkdtempSync(path.join(tmpdir(), 'sealing-')), bucket: null }));
afterEach(() => rmSync(site.DATA_DIR, { recursive: true }));

it('opens a secret only for its purpose, with its key, and unaltered', () => {
  const sealed = seal(site, 'mine', 'سرّ');
  const altered = (sealed[0] === 'A' ? 'B' : 'A') + sealed.slice(1);
  expect([
    unseal(site, 'mine', sealed),
    unseal(site, 'theirs', sealed),
    unseal(site, 'mine', altered),
    unseal({ ...site, ENCRYPTION_KEY: 'another' }, 'mine', sealed),
  ]).toEqual(['سرّ', null, null, null]);
  expect(statSync(path.join(site.DATA_DIR, 'encryption.key')).mode & 0o077).toBe(0);
});

it('makes no key of its own where there may be several instances', () => {
  expect(() => seal({ ...site, bucket: {} }, 'mine', 'secret')).toThrow('ENCRYPTION_KEY');
});
