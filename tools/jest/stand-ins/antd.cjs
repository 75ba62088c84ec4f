const lazyIndex = require('./lazy-index.cjs');

const folderOf = (name) =>
  name === 'QRCode' ? 'qr-code' : name.replace(/\B[A-Z]/g, '-$&').toLowerCase();

module.exports = lazyIndex((name) => require(`antd/lib/${folderOf(name)}`).default);
