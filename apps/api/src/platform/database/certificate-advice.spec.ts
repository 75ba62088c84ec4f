import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { TLSSocket } from 'node:tls';
import { selfSignedCertificate } from '../../testing/test-certificate';
import { openDatabase } from '../storage/open-database';

const certificate = selfSignedCertificate();
const folder = mkdtempSync(path.join(tmpdir(), 'agent-panel-test-'));
const authority = path.join(folder, 'ca.pem');

// As much of PostgreSQL as agrees to TLS. It hangs up on a client that gets as far as signing in.
const server = createServer((socket) =>
  socket.once('data', () => {
    socket.write('S');
    const secured = new TLSSocket(socket, { isServer: true, ...certificate });
    secured.on('error', () => undefined).once('data', () => secured.end());
  }),
);

beforeAll(async () => {
  writeFileSync(authority, certificate.cert);
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

const open = (query) =>
  openDatabase({ DATABASE_URL: `postgres://me@127.0.0.1:${server.address().port}/site?${query}` });

it('says what to do about a self-signed certificate', async () => {
  await expect(open('sslmode=verify-full')).rejects.toThrow(/sslrootcert=.*sslmode=no-verify/);
});

it('gets past the certificate by either piece of that advice', async () => {
  for (const query of ['sslmode=no-verify', `sslmode=verify-full&sslrootcert=${authority}`])
    await expect(open(query)).rejects.toThrow('Connection terminated unexpectedly');
});
