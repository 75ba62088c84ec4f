import { ANONYMOUS, callTo, request } from '@agent-panel/api-client';
import { Alert } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Door } from './door';
import { NewPasswordField, ShortForm } from './short-form';
import { ToSignIn } from './to-sign-in';

export function ResetPasswordPage(): ReactNode {
  const { t } = useTranslation();
  const token = useLocation().hash.slice(1) || '-';
  const [isDone, setIsDone] = useState(false);

  async function send({ password }: { password: string }): Promise<void> {
    await request(
      ANONYMOUS,
      callTo('POST /api/auth/reset-password', { body: { token, password } }),
    );
    setIsDone(true);
  }

  return (
    <Door title={t('Choose a new password')}>
      {isDone ? (
        <Alert showIcon type="success" title={t('Your password is changed. Sign in with it.')} />
      ) : (
        <ShortForm submitLabel={t('Save Password')} send={send}>
          <NewPasswordField />
        </ShortForm>
      )}
      <ToSignIn />
    </Door>
  );
}
