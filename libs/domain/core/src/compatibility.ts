type Versions = Record<string, string>;

function satisfies(name: string, needed: string, supplied: string): boolean {
  const [neededMajor, neededMinor = 0] = needed.split('.').map(Number);
  const [suppliedMajor, suppliedMinor = 0] = supplied.split('.').map(Number);
  // A later contract has members that this shell lacks. Libraries may differ within a major version.
  return neededMajor === suppliedMajor && (name !== 'contract' || neededMinor <= suppliedMinor);
}

/** Why a shell cannot run a remote: one line per mismatch, and none if it can. */
export function incompatibilities(requires: Versions, supplied: Versions): string[] {
  return Object.entries(requires)
    .filter(([name, needed]) => !satisfies(name, needed, supplied[name] ?? 'none'))
    .map(
      ([name, needed]) =>
        `${name} ${needed} is needed, and the shell has ${supplied[name] ?? 'none'}`,
    );
}
