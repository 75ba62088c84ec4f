import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { lockFolder } from './folder-lock';

it('lets one server at a time have a folder', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'agent-panel-lock-'));
  const unlock = lockFolder(folder);
  expect(() => lockFolder(folder)).toThrow(`Another server is running on ${folder}.`);
  unlock();
  lockFolder(folder)();
  rmSync(folder, { recursive: true });
});
