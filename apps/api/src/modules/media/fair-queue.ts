export type FairQueue = <Result>(ownerId: number, work: () => Promise<Result>) => Promise<Result>;

const ended = (work: Promise<unknown>): Promise<unknown> => work.catch(() => undefined);

/** Runs one piece of work at a time. An owner holds one place in the line, however much they send. */
export function fairQueue(): FairQueue {
  let line: Promise<unknown> = Promise.resolve();
  const lastOf = new Map<number, Promise<unknown>>();

  function joinLine<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = line.then(work);
    line = ended(result);
    return result;
  }

  return (ownerId, work) => {
    const result = Promise.resolve(lastOf.get(ownerId)).then(() => joinLine(work));
    const last: Promise<unknown> = ended(result).then(
      () => lastOf.get(ownerId) === last && lastOf.delete(ownerId),
    );
    lastOf.set(ownerId, last);
    return result;
  };
}
