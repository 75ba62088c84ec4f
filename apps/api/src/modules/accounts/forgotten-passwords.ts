import { forgotInput, resetInput } from '@agent-panel/validation/core';
import { hash } from '@node-rs/argon2';
import { HttpError } from '../../platform/http/http-error';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { defineJob } from '../../platform/jobs/define-job';
import { siteUrl } from '../../platform/mail/mail-settings';
import { sendSiteMail } from '../brand';
import { lockAccount, resetLink, setPassword } from './account-store';
import { endSessions } from './ended-sessions';

const LINK_MS = 3600_000;

/** The request does the same for any address. Only this job looks whether it has an account. */
export const resetMail = defineJob<{ email: string }>({
  name: 'reset-mail',
  title: 'Email to reset a password',

  async run(app, { email }) {
    const account = await app.db
      .selectFrom('accounts')
      .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
      .select(['id', 'languagePreference'])
      .where((eb) => eb.and({ email, isActive: 1 }))
      .executeTakeFirst();
    if (!account) return;

    const token = await resetLink.issue(app.db, account.id, {
      expiresAt: new Date(Date.now() + LINK_MS).toISOString(),
    });
    const translate = app.translators[account.languagePreference ?? 'en'];
    await sendSiteMail(app, {
      to: email,
      subject: translate('Choose a new password'),
      text: [
        translate(
          'This link works once, for an hour. If you did not ask for it, you need do nothing.',
        ),
        `${siteUrl(app.settings)}/reset-password#${token}`,
      ].join('\n\n'),
    });
  },
});

export const forgottenPasswordRoutes: Routes = async (app) => {
  const tags = ['Sign-in'];
  const config = { access: 'public' } as const;
  const { enforce: preHandler } = createRateLimit(app, {
    what: 'password changes',
    max: 30,
    minutes: 15,
  });
  const perEmail = createRateLimit(app, {
    what: 'password changes',
    max: 3,
    minutes: 60,
    keyOf: ({ body }) => forgotInput.parse(body).email,
  });

  app.post(
    '/api/auth/forgot-password',
    {
      config,
      preHandler,
      schema: {
        tags,
        summary: 'Email a link, if the address has an account. The answer is the same if not',
        body: forgotInput,
      },
    },
    async (request, reply) => {
      if (app.settings.SMTP_URL && (await perEmail.allows(request)))
        await resetMail.queue(app.db, request.body);
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/auth/reset-password',
    {
      config,
      preHandler,
      schema: {
        tags,
        summary: "Set a password with that link, and end the account's sign-ins",
        body: resetInput,
      },
    },
    async ({ body }, reply) => {
      const passwordHash = await hash(body.password);
      const expired = (): HttpError =>
        new HttpError(410, 'This link has been used, or has expired.').withCode('link-expired');
      await app.db.transaction().execute(async (trx) => {
        const link = await resetLink.open(trx, body.token);
        if (link) await lockAccount(trx, link.subjectId);
        // Read again, so that of two uses at once only the first counts.
        if (!link || !(await resetLink.open(trx, body.token))) throw expired();
        await setPassword(trx, link.subjectId, passwordHash);
        await endSessions(trx, link.subjectId, 'password-changed');
      });
      return reply.code(204).send();
    },
  );
};
