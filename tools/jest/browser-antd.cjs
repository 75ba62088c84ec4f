const folderOf = (name) =>
  name === 'QRCode' ? 'qr-code' : name.replace(/\B[A-Z]/g, '-$&').toLowerCase();

// The package's index loads every component, again for each test file.
module.exports = new Proxy(
  { __esModule: true },
  { get: (known, name) => (known[name] ??= require(`antd/lib/${folderOf(name)}`).default) },
);
