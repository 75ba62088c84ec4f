import { failureOf } from '@agent-panel/api-client';
import type { SignInInput } from '@agent-panel/validation/core';
import { Alert, Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { session } from '../session';
import styles from './sign-in-page.module.css';

export function SignInForm({ onSignedIn }: { onSignedIn(): void }): ReactNode {
  const { t } = useTranslation();
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [needsCode, setNeedsCode] = useState(false);

  async function signIn(input: SignInInput): Promise<void> {
    setIsBusy(true);
    setFailure(undefined);
    try {
      await session.signIn(input);
      onSignedIn();
    } catch (error) {
      const { code, message } = failureOf(error);
      const isFirstAsking = code === 'code-required' && !needsCode;
      if (isFirstAsking) setNeedsCode(true);
      else setFailure(message);
      setIsBusy(false);
    }
  }

  return (
    <Form
      name="sign-in"
      layout="vertical"
      size="large"
      requiredMark={false}
      noValidate
      scrollToFirstError={{ focus: true }}
      onFinish={signIn}
    >
      <Form.Item
        name="email"
        label={t('Email')}
        rules={[{ required: true, whitespace: true, message: t('Email is required.') }]}
      >
        <Input type="email" autoComplete="username" autoFocus />
      </Form.Item>
      <Form.Item
        name="password"
        label={t('Password')}
        rules={[{ required: true, message: t('Password is required.') }]}
      >
        <Input.Password autoComplete="current-password" />
      </Form.Item>
      {needsCode && (
        <Form.Item
          name="code"
          label={t('Code')}
          extra={t('From your authenticator app, or one of your recovery codes.')}
        >
          <Input dir="ltr" autoComplete="one-time-code" autoFocus />
        </Form.Item>
      )}
      {failure && <Alert className={styles.notice} type="error" showIcon title={t(failure)} />}
      <Button type="primary" htmlType="submit" block loading={isBusy}>
        {t('Sign In')}
      </Button>
    </Form>
  );
}
