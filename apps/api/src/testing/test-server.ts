import { once } from 'node:events';
import { createServer } from 'node:http';

/** A stand-in for another site, on loopback. Assign `answer`; `requests` has each with its body. */
export function setUpServer() {
  const standIn = { requests: [], answer: (_request, response) => response.end() };
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    standIn.requests.push({ url: request.url, headers: request.headers, body });
    standIn.answer(request, response);
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    standIn.port = server.address().port;
    standIn.origin = `http://127.0.0.1:${standIn.port}`;
  });
  beforeEach(() => {
    standIn.requests = [];
  });
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });
  return standIn;
}
