import { readFileSync, existsSync } from 'node:fs';
import { cpus } from 'node:os';

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values) => percentile(values, 0.5);

/** `VmRSS` is the present resident size and `VmHWM` its peak. Only Linux reports them. */
export function megabytes(pid, field) {
  const status = `/proc/${pid}/status`;
  if (!existsSync(status)) return NaN;
  return new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(status, 'utf8'))[1] / 1024;
}

/** Prints `[name, value, { most } or { least }]` rows, and fails the process if one misses its target. */
export function report(title, figures) {
  const rows = figures.map(([name, value, { most, least } = {}]) => {
    const isMissed = value > most || value < least;
    if (isMissed) process.exitCode = 1;
    const target = most === undefined ? least && `at least ${least}` : `at most ${most}`;
    const row = { measured: Number(value.toFixed(2)), target: target ?? '' };
    return [name, { ...row, missed: isMissed ? 'MISSED' : '' }];
  });
  console.log(`\n${title}; Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
  console.table(Object.fromEntries(rows));
}
