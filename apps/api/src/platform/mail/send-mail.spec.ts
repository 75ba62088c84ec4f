import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { createTransport } from 'nodemailer';
import { SMTPServer } from 'smtp-server';
import { selfSignedCertificate } from '../../testing/test-certificate';
import { readSettings } from '../settings/settings';
import { mailWarnings, senderOf, transportOptions } from './mail-settings';
import { sendMail } from './send-mail';

const certificate = selfSignedCertificate();
const trusting = `?tls.ca=${encodeURIComponent(certificate.cert)}`;
const MAIL = { to: 'agent@example.com', subject: 'Hello', text: 'Hello' };
const SIGN_IN = 'alerts%40example.com:p%40ss';
let server;

async function startRelay(options = {}) {
  const seen = { signIns: [], senders: [] };
  server = new SMTPServer({
    ...certificate,
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth({ username, password }, { secure }, done) {
      seen.signIns.push({ username, secure });
      done(password === 'p@ss' ? null : new Error('Wrong password'), { user: username });
    },
    async onData(stream, { envelope }, done) {
      await text(stream);
      seen.senders.push(envelope.mailFrom.address);
      done();
    },
    ...options,
  });
  // A client that distrusts the certificate hangs up, which the server reports.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { seen, at: `127.0.0.1:${server.server.address().port}` };
}

const send = (SMTP_URL) => sendMail(readSettings({ SMTP_URL }), MAIL);

describe('with a relay', () => {
  afterEach(() => new Promise((closed) => server.close(closed)));

  it.each(['smtp', 'smtps'])('signs in over TLS with %s://', async (scheme) => {
    const { seen, at } = await startRelay({ secure: scheme === 'smtps' });
    await send(`${scheme}://${SIGN_IN}@${at}${trusting}`);
    expect(seen).toEqual({
      signIns: [{ username: 'alerts@example.com', secure: true }],
      senders: ['alerts@example.com'],
    });
  });

  it("passes on the relay's refusal of a password", async () => {
    const { at } = await startRelay();
    await expect(send(`smtp://me:other@${at}${trusting}`)).rejects.toThrow('Wrong password');
  });

  it('gives no password to a relay whose certificate is not trusted', async () => {
    const { seen, at } = await startRelay();
    await expect(send(`smtp://${SIGN_IN}@${at}`)).rejects.toThrow(/self.signed/);
    expect(seen.signIns).toEqual([]);
  });

  it('gives a password without TLS only to a relay on this machine', async () => {
    const { seen, at } = await startRelay({ disabledCommands: ['STARTTLS'] });
    const url = `smtp://${SIGN_IN}@${at}`;
    const asIfElsewhere = { ...transportOptions(`smtp://${SIGN_IN}@mail.example.com`), url };
    await expect(createTransport(asIfElsewhere).sendMail(MAIL)).rejects.toThrow('STARTTLS');
    await expect(send(`${url}?requireTLS=true`)).rejects.toThrow('Try smtps://');
    expect(seen.signIns).toEqual([]);

    await send(url);
    expect(seen.signIns).toMatchObject([{ secure: false }]);
  });
});

it.each([
  ['smtp://me:secret@mail.example.com', true],
  ['smtp://me:secret@127.0.0.1.example.com', true],
  ['smtp://mail.example.com', false],
  ['smtp://me:secret@localhost', false],
  ['smtp://me:secret@[::1]:25', false],
])('for %s, requiring TLS is %s', (url, isRequired) => {
  expect(transportOptions(url).requireTLS).toBe(isRequired);
});

const PUBLIC_URL = 'https://panel.example.com';

it.each([
  [{ MAIL_FROM: 'us@example.com', PUBLIC_URL }, 'us@example.com', []],
  [{ PUBLIC_URL }, 'Agent Panel <no-reply@panel.example.com>', []],
  [{ SMTP_URL: `smtp://${SIGN_IN}@localhost` }, 'Agent Panel <alerts@example.com>', ['PUBLIC_URL']],
  [{ PUBLIC_URL: 'http://127.0.0.1' }, 'Agent Panel <no-reply@localhost>', ['MAIL_FROM']],
  [{}, 'Agent Panel <no-reply@localhost>', ['PUBLIC_URL', 'MAIL_FROM']],
  [{ SMTP_URL: '' }, 'Agent Panel <no-reply@localhost>', []],
])('with %j, sends as %s and warns of %j', (variables, sender, missing) => {
  const settings = readSettings({ SMTP_URL: 'smtp://localhost', ...variables });
  expect(senderOf(settings)).toBe(sender);
  expect(mailWarnings(settings).map((warning) => warning.split(' ')[0])).toEqual(missing);
});
