import path from 'node:path';
import ts from 'typescript';

const WRITE =
  /\.(?:insertInto|updateTable|deleteFrom)\(\s*'(\w+)|sql(?:<[^`]*>)?`\s*(?:insert into|update|delete from) "?(\w+)/g;
const DECLARED_TABLES = /interface Tables \{([^}]*)\}/g;

/** `modules/listings` or `platform/http`. Any other file puts the server together, and is its own part. */
const partOf = (file) =>
  /^(modules|platform)\/[\w-]+(?=\/|$)/.exec(
    file.replace(/^modules\/index\.ts$/, 'modules'),
  )?.[0] ?? file;
const isModule = (part) => part.startsWith('modules/');
const isPlatform = (part) => part.startsWith('platform/');

/** Those of types count too. */
function importsOf(file, source) {
  return ts
    .preProcessFile(source)
    .importedFiles.map(({ fileName }) => fileName)
    .filter((name) => name.startsWith('.') && !name.includes('/generated/'))
    .map((name) => path.posix.join(path.posix.dirname(file), name));
}

function findCircle(edges, trail, cleared) {
  const part = trail.at(-1);
  if (trail.indexOf(part) < trail.length - 1) return trail.slice(trail.indexOf(part));
  if (cleared.has(part)) return null;
  for (const next of edges.get(part) ?? []) {
    const circle = findCircle(edges, [...trail, next], cleared);
    if (circle) return circle;
  }
  cleared.add(part);
  return null;
}

function importBreaches(sources) {
  const breaches = [];
  const edges = new Map();
  for (const [file, source] of sources) {
    const from = partOf(file);
    for (const target of importsOf(file, source)) {
      const to = partOf(target);
      if (to === from) continue;
      edges.set(from, [...(edges.get(from) ?? []), to]);
      if (isPlatform(from) && !isPlatform(to))
        breaches.push(`${file} imports ${target}: the platform knows no module`);
      else if (isModule(from) && !isModule(to) && !isPlatform(to))
        breaches.push(`${file} imports ${target}: a module imports only modules and the platform`);
      else if (isModule(to) && target !== to)
        breaches.push(`${file} imports ${target}: enter ${to} through its index.ts`);
    }
  }
  const cleared = new Set();
  const circle = [...edges.keys()].map((part) => findCircle(edges, [part], cleared)).find(Boolean);
  return circle ? [...breaches, `A circle: ${circle.join(' > ')}`] : breaches;
}

function writeBreaches(sources) {
  const owners = new Map();
  for (const [file, source] of sources)
    for (const [, members] of source.matchAll(DECLARED_TABLES))
      for (const [table] of members.matchAll(/\w+(?=:)/g)) owners.set(table, partOf(file));

  return sources
    .filter(([file]) => !file.includes('/migrations/'))
    .flatMap(([file, source]) =>
      [...source.matchAll(WRITE)]
        .map(([, built, raw]) => built ?? raw)
        .filter((table) => owners.has(table) && owners.get(table) !== partOf(file))
        .map((table) => `${file} writes ${table}, which belongs to ${owners.get(table)}`),
    );
}

/** `sources` is a list of `[path from the server's src, text]`. */
export const findBreaches = (sources) => [...importBreaches(sources), ...writeBreaches(sources)];
