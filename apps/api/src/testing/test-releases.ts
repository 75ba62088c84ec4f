import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createToken, publishBundledApps, publishFiles } from '../modules/releases';

export const SHELL = { contract: '1.3.0', react: '19.3.0' };

export const hashOf = (digit) => digit.repeat(16);

export const manifestOf = (name, digit, more = {}) => ({
  name,
  hash: hashOf(digit),
  sections: [],
  slots: [],
  requires: SHELL,
  ...more,
});

export const section = (id) => ({
  id,
  label: { en: id },
  icon: { viewBox: '', paths: [] },
  order: 1,
  roles: [5],
});

/** A build whose whole code is its digit. */
export const buildOf = (name, digit, more?) =>
  new Map([
    ['release.json', Buffer.from(JSON.stringify(manifestOf(name, digit, more)))],
    ['remote-entry.js', Buffer.from(digit)],
  ]);

export function formOf(build) {
  const form = new FormData();
  for (const [file, bytes] of build) form.append(file, new Blob([bytes]));
  return form;
}

export function writeBuild(folder, build) {
  mkdirSync(folder, { recursive: true });
  for (const [file, bytes] of build) writeFileSync(path.join(folder, file), bytes);
  return folder;
}

/** Starts as a server that brings these builds. */
export function deploy(site, builds = [], shell = SHELL) {
  const folder = path.join(site.settings.DATA_DIR, 'built');
  rmSync(folder, { recursive: true, force: true });
  writeBuild(path.join(folder, 'shell'), new Map([['versions.json', JSON.stringify(shell)]]));
  builds.forEach((build, index) => writeBuild(path.join(folder, String(index)), build));
  return publishBundledApps(site.app, folder);
}

export const publish = (site, build, about = {}) => publishFiles(site.app, build, about);

/** Lets `site.call` name a team as it names an account. */
export async function addTeam(site, team, remote = team) {
  site.tokens[team] = (await createToken(site.db, remote)).token;
}

export const liveRelease = async (site, name) =>
  (await site.call(null, 'GET /api/site')).body.releases.find((release) => release.name === name);

/** What a browser would run. */
export async function liveCode(site, name) {
  const release = await liveRelease(site, name);
  return release && (await site.call(null, `GET ${release.entry}`)).body;
}
