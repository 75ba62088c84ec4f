import { setImmediate } from 'node:timers/promises';
import { fairQueue } from './fair-queue';

it("runs one at a time, and does not keep an owner behind another's many", async () => {
  const queue = fairQueue();
  const steps = [];
  const work = (name) => async () => {
    steps.push(name);
    await setImmediate();
    steps.push('/');
  };
  await Promise.all([...['a', 'b', 'c'].map((name) => queue(1, work(name))), queue(2, work('X'))]);
  expect(steps.join('')).toBe('a/X/b/c/');
});

it('goes on after a failure', async () => {
  const queue = fairQueue();
  const results = [queue(1, () => Promise.reject(new Error('No'))), queue(1, async () => 'Yes')];
  await expect(results[0]).rejects.toThrow('No');
  expect(await results[1]).toBe('Yes');
});
