import { Command } from 'commander';
import { mailWarnings, senderOf, siteUrl } from '../platform/mail/mail-settings';
import { sendMail } from '../platform/mail/send-mail';
import { readSettings } from '../platform/settings/settings';

async function sendTestMail(to: string): Promise<void> {
  const settings = readSettings(process.env);
  if (!settings.SMTP_URL) throw new Error('SMTP_URL is not set, so this site sends no email.');
  for (const warning of mailWarnings(settings)) console.warn(warning);
  await sendMail(settings, {
    to,
    subject: 'A test from Agent Panel',
    text: `Email works. Links in alerts lead to ${siteUrl(settings)}`,
  });
  console.log(`The mail server took a message from ${senderOf(settings)} to ${to}`);
}

export const mailCommand = new Command('mail').description('check the email settings');

mailCommand
  .command('test <address>')
  .description("send a test email now, or print the mail server's refusal")
  .action(sendTestMail);
