/**
 * Each file's faults, from the results of every lane. A lane skips the whole of a file that another
 * took, and nothing else may be skipped. A lane that gave no results is `undefined`.
 */
export function faultsByFile(files, lanes) {
  // Not of one file: a spec that does not load, or a browser that crashed.
  const general = lanes.flatMap((lane) => {
    if (!lane) return 'Cypress stopped before its end';
    const stray = lane.tests.filter(({ title }) => !files.includes(title[0]));
    return [...(lane.error ? [lane.error] : []), ...stray.map(describe)];
  });

  return files.map((file) => {
    const tests = lanes
      .map((lane) => lane?.tests.filter(({ title }) => title[0] === file) ?? [])
      .find((own) => own.some(({ state }) => state !== 'pending'));
    const own = tests?.filter(({ state }) => state !== 'passed').map(describe);
    return { file, faults: [...general, ...(own ?? [`${file}: no test ran`])] };
  });
}

const describe = ({ title, state, displayError }) => `${title.join(' ')}: ${displayError ?? state}`;
