import { setImmediate } from 'node:timers/promises';

/**
 * Reads a long list a batch at a time, each after the last row of the one before. It neither fills
 * the memory, nor holds a connection or the thread while a slow caller reads.
 */
export async function* readInBatches<Row>(
  next: (after?: Row) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let batch = await next(); batch.length > 0; batch = await next(batch.at(-1))) {
    yield batch;
    await setImmediate();
  }
}

/** The text of one JSON array. */
export async function* asJsonArray<Row>(
  batches: AsyncIterable<Row[]>,
  write: (row: Row) => string = JSON.stringify,
): AsyncGenerator<string> {
  let before = '[';
  for await (const batch of batches) {
    yield before + batch.map((row) => write(row)).join(',');
    before = ',';
  }
  yield before === '[' ? '[]' : ']';
}
