import { ANONYMOUS, callTo, failureOf, request } from '@agent-panel/api-client';
import type { Invited, JoinInput } from '@agent-panel/validation/core';
import { Alert, Button, Form, Input, Skeleton } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { PATHS } from '../paths';
import { session } from '../session';
import { Door } from './door';
import { NewPasswordField, ShortForm } from './short-form';
import styles from './sign-in-page.module.css';
import { ToSignIn } from './to-sign-in';

function Invitation({ token }: { token: string }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [invited, setInvited] = useState<Invited>();
  const [ending, setEnding] = useState<{ type: 'error' | 'info'; text: string }>();

  useEffect(() => {
    request<Invited>(ANONYMOUS, callTo('POST /api/auth/invitation/read', { body: { token } })).then(
      setInvited,
      (error) => setEnding({ type: 'error', text: failureOf(error).message }),
    );
  }, [token]);

  async function accept(chosen: Omit<JoinInput, 'token'>): Promise<void> {
    const call = callTo('POST /api/auth/invitation/accept', { body: { ...chosen, token } });
    const { email } = await request<Invited>(ANONYMOUS, call);
    // The account exists either way, and the dashboard leads to the sign-in if need be.
    await session.signIn({ email, password: chosen.password }).catch(() => undefined);
    await navigate(PATHS.dashboard, { replace: true });
  }

  const decline = (): Promise<void> =>
    request(ANONYMOUS, callTo('POST /api/auth/invitation/decline', { body: { token } })).then(
      () =>
        setEnding({
          type: 'info',
          text: 'You declined the invitation, and the firm has been told.',
        }),
      (error) => setEnding({ type: 'error', text: failureOf(error).message }),
    );

  if (ending || !invited)
    return (
      <Door title={t('Invitation')}>
        {ending ? (
          <Alert showIcon type={ending.type} title={t(ending.text)} />
        ) : (
          <Skeleton active />
        )}
        <ToSignIn />
      </Door>
    );
  return (
    <Door
      title={t('Join {{name}}', { name: invited.agencyName })}
      lead={t('You will sign in as {{email}}.', { email: invited.email })}
    >
      <ShortForm submitLabel={t('Join the Team')} send={accept}>
        <Form.Item name="name" label={t('Your name')}>
          <Input dir="auto" autoComplete="name" autoFocus />
        </Form.Item>
        <NewPasswordField />
      </ShortForm>
      <p className={styles.aside}>
        <Button type="link" onClick={decline}>
          {t('Decline')}
        </Button>
      </p>
    </Door>
  );
}

export function JoinPage(): ReactNode {
  const token = useLocation().hash.slice(1) || '-';
  return <Invitation key={token} token={token} />;
}
