type Versions = Record<string, string>;

/** A remote that was built against an earlier contract may not survive being hidden. */
const OLDEST_CONTRACT = { major: 1, minor: 3 };

function mismatch(name: string, needed: string, supplied: string): string | null {
  const [major, minor = 0] = needed.split('.').map(Number);
  const [suppliedMajor, suppliedMinor = 0] = supplied.split('.').map(Number);
  const isContract = name === 'contract';
  // A later contract has members that this shell lacks. Libraries may differ within a major version.
  if (major !== suppliedMajor || (isContract && minor > suppliedMinor))
    return `${name} ${needed} is needed, and the shell has ${supplied}`;
  if (isContract && major === OLDEST_CONTRACT.major && minor < OLDEST_CONTRACT.minor)
    return `contract ${needed} is too old: build the remote again`;
  return null;
}

/** Why a shell cannot run a remote: one line per mismatch, and none if it can. */
export function incompatibilities(requires: Versions, supplied: Versions): string[] {
  return Object.entries(requires).flatMap(
    ([name, needed]) => mismatch(name, needed, supplied[name] ?? 'none') ?? [],
  );
}
