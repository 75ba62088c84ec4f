const path = require('node:path');

/**
 * An executor for a tool that is slow to start. Nx hands it every uncached task at once, and still
 * caches each by itself. `check(all paths)` resolves to `faultsIn(one path)`, which lists texts.
 */
exports.checkingTogether = (check) => {
  async function* many(_taskGraph, optionsByTask) {
    const tasks = Object.entries(optionsByTask);
    const faultsIn = await check(tasks.flatMap(([, { paths }]) => paths));
    for (const [task, { paths }] of tasks) {
      const faults = paths.flatMap((each) => faultsIn(each));
      yield { task, result: { success: faults.length === 0, terminalOutput: faults.join('\n') } };
    }
  }

  async function one(options) {
    const { result } = (await many(null, { only: options }).next()).value;
    console.log(result.terminalOutput);
    return result;
  }
  return { one, many };
};

exports.isWithin = (folder, file) => !path.relative(folder, file).startsWith('..');
