/** A line for each test that ran. Mocha's own reporters would also list those that another lane took. */
module.exports = function Reporter(runner) {
  const say = (mark) => (test) =>
    console.log(`${mark} ${test.fullTitle()} (${test.duration ?? 0} ms)`);
  runner.on('pass', say('✓'));
  runner.on('fail', say('✖'));
};
