const { default: IconContext } = require('@ant-design/icons/lib/components/Context');

// The package's index loads all 800 icons, again for each test file.
module.exports = new Proxy(
  { __esModule: true, IconProvider: IconContext.Provider },
  { get: (known, name) => known[name] ?? require(`@ant-design/icons/lib/icons/${name}`).default },
);
