import { ANONYMOUS, callTo, request } from '@agent-panel/api-client';
import { Alert, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SiteGate } from '../remotes/site-gate';
import { Door } from './door';
import { ShortForm } from './short-form';
import { ToSignIn } from './to-sign-in';

function AskForLink(): ReactNode {
  const { t } = useTranslation();
  const [isSent, setIsSent] = useState(false);

  async function send(body: { email: string }): Promise<void> {
    await request(ANONYMOUS, callTo('POST /api/auth/forgot-password', { body }));
    setIsSent(true);
  }

  if (isSent)
    return (
      <Alert
        showIcon
        type="success"
        title={t('If this address has an account, a link is on its way. It works for an hour.')}
      />
    );
  return (
    <ShortForm submitLabel={t('Email Me a Link')} send={send}>
      <Form.Item name="email" label={t('Email')}>
        <Input type="email" autoComplete="username" autoFocus />
      </Form.Item>
    </ShortForm>
  );
}

export function ForgotPasswordPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <SiteGate loading={null}>
      {({ config }) => (
        <Door title={t('Forgot your password?')}>
          {config.sendsMail ? (
            <AskForLink />
          ) : (
            <Alert
              showIcon
              type="info"
              title={t(
                "This site sends no email. Ask the site's admin, who can set a new password for you under Accounts.",
              )}
            />
          )}
          <ToSignIn />
        </Door>
      )}
    </SiteGate>
  );
}
