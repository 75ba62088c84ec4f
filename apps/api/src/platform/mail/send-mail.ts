import { PermanentFailure } from '../jobs/define-job';
import type { Settings } from '../settings/settings';

interface Mail {
  to: string;
  subject: string;
  text: string;
}

/** The site's address, for a link that is read elsewhere. */
export function siteUrl({ PUBLIC_URL, HOST, PORT }: Settings): string {
  return (PUBLIC_URL ?? `http://${HOST}:${PORT}`).replace(/\/$/, '');
}

/** For a job to call. Without `SMTP_URL` it sends nothing, so a site that turns email on does not send its past. */
export async function sendMail({ SMTP_URL, MAIL_FROM }: Settings, mail: Mail): Promise<void> {
  if (!SMTP_URL) return;
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    url: SMTP_URL,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 20_000,
  });

  await transport
    .sendMail({ from: MAIL_FROM, ...mail })
    .catch((error: Error & { responseCode?: number; command?: string }) => {
      // A 5xx reply is final (RFC 5321). One to our own sign-in or sender is a setting, which can be mended in time.
      const isRefused = error.command === 'RCPT TO' && (error.responseCode ?? 0) >= 500;
      const message = `${mail.to}: ${error.message}`;
      throw isRefused ? new PermanentFailure(message) : new Error(message, { cause: error });
    });
}
