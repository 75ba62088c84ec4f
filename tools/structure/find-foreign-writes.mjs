const WRITE =
  /\.(?:insertInto|updateTable|deleteFrom)\(\s*'(\w+)|sql(?:<[^`]*>)?`\s*(?:insert into|update|delete from) "?(\w+)/g;
const DECLARED_TABLES = /interface Tables \{([^}]*)\}/g;

/** `modules/listings` or `platform/http`. Any other file puts the server together, and is its own part. */
const partOf = (file) =>
  /^(modules|platform)\/[\w-]+(?=\/|$)/.exec(
    file.replace(/^modules\/index\.ts$/, 'modules'),
  )?.[0] ?? file;

/** `sources` is a list of `[path from the server's src, text]`. */
export function findForeignWrites(sources) {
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
