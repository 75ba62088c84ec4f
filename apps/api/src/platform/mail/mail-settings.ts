import { unescape } from 'node:querystring';
import type { SMTPTransportOptions } from 'nodemailer';
import { isLoopback, type Settings } from '../settings/settings';

/** The site's address, for a link that is read elsewhere. */
export function siteUrl({ PUBLIC_URL, HOST, PORT }: Settings): string {
  return (PUBLIC_URL ?? `http://${HOST}:${PORT}`).replace(/\/$/, '');
}

/** A relay takes mail from the address that signs in, or from a domain that it knows. */
function likelySender({ SMTP_URL, PUBLIC_URL }: Settings): string | null {
  const user = SMTP_URL ? unescape(new URL(SMTP_URL).username) : '';
  if (/^[^@\s]+@[^@\s]+\.[^@\s]+$/.test(user)) return user;
  const host = PUBLIC_URL ? new URL(PUBLIC_URL).hostname : '';
  return /\.[a-z][\w-]*$/.test(host) ? `no-reply@${host}` : null;
}

export function senderOf(settings: Settings, siteName?: string | null): string {
  const name = siteName ? JSON.stringify(siteName) : 'Agent Panel';
  return settings.MAIL_FROM ?? `${name} <${likelySender(settings) ?? 'no-reply@localhost'}>`;
}

export function transportOptions(url: string): SMTPTransportOptions {
  const { hostname, password } = new URL(url);
  return {
    url,
    // Otherwise the password is sent in the clear to a server that offers no STARTTLS.
    requireTLS: password !== '' && !isLoopback(hostname),
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 20_000,
  };
}

/** Settings with which mail is sent, but probably not as meant. */
export function mailWarnings(settings: Settings): string[] {
  if (!settings.SMTP_URL) return [];
  return [
    !settings.PUBLIC_URL &&
      `PUBLIC_URL is not set, so links in emails lead to ${siteUrl(settings)}.`,
    !settings.MAIL_FROM &&
      !likelySender(settings) &&
      'MAIL_FROM is not set, and most mail servers refuse the sender no-reply@localhost.',
  ].filter((warning) => warning !== false);
}
