import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Forwards a loopback port to a test service, until `cut()` drops every connection as a network fault would. */
export async function cuttableLink(test, address) {
  const url = new URL(address);
  const { hostname, port } = url;
  const sockets = new Set();
  let isCut = false;

  const server = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(port), hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.pipe(to);
      from.on('error', () => to.destroy()).on('close', () => sockets.delete(from));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  test.after(() => {
    cut();
    server.close();
  });

  url.host = `127.0.0.1:${server.address().port}`;
  return { url: url.href, cut, mend: () => (isCut = false) };
}
