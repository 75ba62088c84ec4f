import { withRequestKey } from './request-keys';

/** The key of each call, numbered by its first use. An outcome is a status, or null for no answer. */
async function keysOf(url, outcomes, bodies = []) {
  const keys = [];
  for (const [index, status] of outcomes.entries()) {
    await withRequestKey(url, bodies[index], async (key) => {
      keys.push(key);
      if (status === null) throw new Error('lost');
      return { status };
    }).catch(() => undefined);
  }
  return keys.map((key) => keys.indexOf(key));
}

it.each([
  ['answered creates', [201, 400, 201], [0, 1, 2]],
  ['a lost answer', [null, 201, 201], [0, 0, 2]],
  ["a proxy's failure", [502, 201], [0, 0]],
  ['a mistake in the repeat', [null, 400, 201], [0, 0, 0]],
  ['a repeat that was told of the first', [null, 422, 201], [0, 0, 2]],
])('keeps a key until its create is settled: %s', async (name, outcomes, keys) => {
  expect(await keysOf(name, outcomes)).toEqual(keys);
});

it('keeps one for each file', async () => {
  const [a, b] = ['a', 'b'].map((name) => {
    const form = new FormData();
    form.append('file', new File([name], name));
    return form;
  });
  expect(await keysOf('upload', [null, 200, 200], [a, b, a])).toEqual([0, 1, 0]);
});
