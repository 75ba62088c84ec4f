import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';

/** Takes every email into `mails`, after a pause in which its sender can be killed. */
export async function startMailServer(context, pauseMs = 0) {
  const mails = [];
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    closeTimeout: 100,
    onRcptTo: (_address, _session, done) => void setTimeout(pauseMs).then(done),
    onData: (stream, { envelope }, done) =>
      void text(stream).then((message) => {
        mails.push({ to: envelope.rcptTo[0].address, message });
        done();
        server.emit('mail');
      }, done),
  });
  // A killed sender drops its connection.
  server.on('error', () => undefined);
  const hasMail = new Promise((resolve) => server.once('mail', resolve));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  context.after(() => server.close());
  return { mails, hasMail, url: `smtp://127.0.0.1:${server.server.address().port}` };
}
