import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/** A mail server on loopback for the tests of one file. Pass `variables` to `setUpSite`. It refuses `nobody@`. */
export function setUpMail() {
  const mail = { variables: { PUBLIC_URL: 'https://panel.example.com' }, received: [] };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    onRcptTo: ({ address }, _session, done) =>
      done(
        address.startsWith('nobody@')
          ? Object.assign(new Error('No such user'), { responseCode: 550 })
          : undefined,
      ),
    async onData(stream, { envelope }, done) {
      const [head, ...parts] = (await text(stream)).split('\r\n\r\n');
      const sent = parts.join('\n\n');
      const body = head.includes('base64')
        ? String(Buffer.from(sent, 'base64'))
        : sent.replaceAll('=\r\n', '');
      mail.received.push({
        to: envelope.rcptTo[0].address,
        head,
        body,
        token: /#([\w-]+)/.exec(body)?.[1],
      });
      done();
    },
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    mail.variables.SMTP_URL = `smtp://127.0.0.1:${server.server.address().port}`;
  });
  afterAll(() => new Promise((closed) => server.close(closed)));
  return mail;
}
