import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { findTexts } from './find-texts.mjs';

const CATALOGUE = 'locales/ar.json';

const WITHOUT_TEXT_FOR_USERS = [
  /\.(spec|access|d)\.tsx?$|\/(testing|generated|locales)\//,
  // For operators, who read English: commands, settings and what they call. The demo is users' text.
  /^apps\/api\/src\/((backup|commands|database\/migrations|demo|releases|storage)\/|(main|settings)\.ts)/,
  /^apps\/api\/src\/http\/open-api\.ts/,
  // A link's preview is fetched by a chat app, which does not know its reader's language.
  /^apps\/api\/src\/marketplace\/link-preview\.ts/,
  // These carry their own Arabic names.
  /^libs\/domain\/src\/(areas|profile-options)\.ts/,
  // What a file may hold, not what a screen shows.
  /^libs\/validation\/src\/import\/(header-names|templates)\.ts/,
  /^libs\/validation\/src\/typed\/area-units\.ts/,
];

/** The catalogue in the nearest folder that has one, or else where the project's belongs. */
function catalogueOf(file, sources) {
  const folder = path.posix.dirname(file);
  const candidate = path.posix.join(folder, CATALOGUE);
  return existsSync(candidate) || folder === sources ? candidate : catalogueOf(folder, sources);
}

/** The texts of a project's sources, by the catalogue that must translate them. */
export function textsByCatalogue(project) {
  const sources = path.posix.join(project, 'src');
  const files = readdirSync(sources, { recursive: true })
    .map((file) => path.posix.join(sources, ...file.split(path.sep)))
    .filter((file) => /\.tsx?$/.test(file) && !WITHOUT_TEXT_FOR_USERS.some((re) => re.test(file)));

  const found = new Map();
  for (const file of files.sort()) {
    const catalogue = catalogueOf(file, sources);
    const texts = findTexts(file, readFileSync(file, 'utf8')).map((text) => ({ ...text, file }));
    if (texts.length > 0) found.set(catalogue, [...(found.get(catalogue) ?? []), ...texts]);
  }
  return found;
}
