import { PermanentFailure } from '../jobs/define-job';
import type { Settings } from '../settings/settings';
import { senderOf, transportOptions } from './mail-settings';

const NEEDS_TLS = '(A password is sent only over TLS. Try smtps:// and port 465.)';

interface Mail {
  to: string;
  subject: string;
  text: string;
  /** Whom it is from and signed by, unless MAIL_FROM names a sender. */
  siteName?: string | null;
}

/** For a job to call. Without `SMTP_URL` it sends nothing, so a site that turns email on does not send its past. */
export async function sendMail(settings: Settings, { siteName, ...mail }: Mail): Promise<void> {
  if (!settings.SMTP_URL) return;
  const { createTransport } = await import('nodemailer');

  await createTransport(transportOptions(settings.SMTP_URL))
    .sendMail({
      ...mail,
      from: senderOf(settings, siteName),
      text: siteName ? `${mail.text}\n\n-- \n${siteName}` : mail.text,
    })
    .catch((error: Error & { responseCode?: number; command?: string }) => {
      // A 5xx reply is final (RFC 5321). One to our own sign-in or sender is a setting, which can be mended in time.
      const isRefused = error.command === 'RCPT TO' && (error.responseCode ?? 0) >= 500;
      const advice = error.command === 'STARTTLS' ? ` ${NEEDS_TLS}` : '';
      const message = `${mail.to}: ${error.message}${advice}`;
      throw isRefused ? new PermanentFailure(message) : new Error(message);
    });
}
