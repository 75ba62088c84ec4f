const { checkingTogether } = require('./checking-together.cjs');

module.exports = checkingTogether(
  async () => (await import('../translations/project-faults.mjs')).projectFaults,
);
