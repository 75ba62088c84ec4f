const { default: IconContext } = require('@ant-design/icons/lib/components/Context');
const lazyIndex = require('./lazy-index.cjs');

module.exports = lazyIndex((name) => require(`@ant-design/icons/lib/icons/${name}`).default, {
  IconProvider: IconContext.Provider,
});
