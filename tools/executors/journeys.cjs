const { checkingTogether, isWithin } = require('./checking-together.cjs');

module.exports = checkingTogether(async (suites) => {
  const { runSpecs } = await import('../e2e/run-specs.mjs');
  const runs = await runSpecs(suites);

  return (suite) => {
    const own = runs.filter(({ file }) => isWithin(suite, file));
    return own.length > 0 ? own.flatMap(({ faults }) => faults) : [`No file ran in ${suite}`];
  };
});
