import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { findTexts } from './find-texts.mjs';

const CATALOGUE = 'locales/ar.json';

const WITHOUT_TEXT_FOR_USERS = [
  /\.(spec|access|d)\.tsx?$|\/(testing|generated|locales)\//,
  // For operators, who read English: commands, settings and what they call. The demo is users' text.
  /^apps\/api\/src\/(commands|demo|platform\/(database\/migrations|metrics|settings|storage))\//,
  /^apps\/api\/src\/modules\/releases\/(bundled-releases|release-store)\.ts/,
  /^apps\/api\/src\/(main|platform\/http\/open-api|platform\/jobs\/job-worker|platform\/mail\/[\w-]+|platform\/database\/folder-lock)\.ts/,
  // The portals' own words.
  /^apps\/api\/src\/modules\/portals\/(adverts\/(vocabulary|advertised-place)|property-finder\/listing-body|feeds\/[\w-]+-xml)\.ts/,
  // Markup and data for machines.
  /^apps\/api\/src\/modules\/listings\/permit-sql\.ts/,
  /^apps\/api\/src\/modules\/marketplace\/pages\/(crawler-routes|first-view|listing-data|page-markup)\.ts/,
  // These carry their own Arabic names.
  /^libs\/domain\/core\/src\/(areas|[\w-]*area-rows|find-community|read-address|profile-options)\.ts/,
  // What a file may hold, not what a screen shows.
  /^libs\/import-engine\/src\/(header-names|other-names|side-columns|compose-title|templates|leads\/lead-words)\.ts/,
  /^libs\/import-engine\/src\/feeds\/(bayut|dialect|goyzer|property-finder|prop-space)\.ts/,
  /^libs\/domain\/listings\/src\/search-vocabulary\.ts/,
  /^libs\/validation\/core\/src\/typed\/area-units\.ts/,
];

/** A server module, the server's platform, a lib's noun and any other project each have one catalogue. */
function catalogueOf(file) {
  const [owner] = /^apps\/api\/src\/(modules\/[\w-]+|platform)|^.*?\/src/.exec(file);
  return path.posix.join(owner, CATALOGUE);
}

export function sourcesOf(project) {
  return readdirSync(project, { recursive: true })
    .map((file) => path.posix.join(project, ...file.split(path.sep)))
    .filter((file) => /\/src\/.*\.tsx?$/.test(file));
}

/** The texts of a project's sources, by the catalogue that must translate them. */
export function textsByCatalogue(project) {
  const files = sourcesOf(project).filter(
    (file) => !WITHOUT_TEXT_FOR_USERS.some((re) => re.test(file)),
  );

  const found = new Map();
  for (const file of files.sort()) {
    const catalogue = catalogueOf(file);
    const texts = findTexts(file, readFileSync(file, 'utf8')).map((text) => ({ ...text, file }));
    if (texts.length > 0) found.set(catalogue, [...(found.get(catalogue) ?? []), ...texts]);
  }
  return found;
}
