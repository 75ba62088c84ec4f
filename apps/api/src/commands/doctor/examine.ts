import { mailWarnings, senderOf, transportOptions } from '../../platform/mail/mail-settings';
import type { Settings } from '../../platform/settings/settings';
import { checkAddress, checkProxy } from './check-address';
import { checkBackup, checkDisk, checkKey } from './check-storage';
import { fail, ok, warn, type Finding } from './finding';

async function checkMail(settings: Settings): Promise<Finding> {
  if (!settings.SMTP_URL)
    return warn('No alerts, invitations or password links are emailed. Set SMTP_URL.');
  const { createTransport } = await import('nodemailer');
  const answer = await createTransport(transportOptions(settings.SMTP_URL))
    .verify()
    .catch((error: Error) => error);
  if (answer instanceof Error) return fail(`${answer.message}. Check SMTP_URL.`);
  const warnings = mailWarnings(settings).join(' ');
  return warnings
    ? warn(warnings)
    : ok(`The mail server takes the connection. Mail is from ${senderOf(settings)}.`);
}

const CHECKS = {
  address: checkAddress,
  proxy: checkProxy,
  mail: checkMail,
  key: checkKey,
  disk: checkDisk,
  backup: checkBackup,
};

/** It changes nothing, and sends no mail. One check's failure does not stop the next. */
export async function examine(settings: Settings): Promise<Record<string, Finding>> {
  const findings: Record<string, Finding> = {};
  for (const [name, check] of Object.entries(CHECKS))
    findings[name] = await check(settings).catch(({ message, name: kind, cause }: Error) =>
      fail(cause instanceof Error ? `${message} (${cause.message})` : message || kind),
    );
  return findings;
}
