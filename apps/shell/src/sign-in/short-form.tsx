import { failureOf } from '@agent-panel/api-client';
import { clearFieldErrors, showFieldErrors } from '@agent-panel/ui/core';
import { Alert, Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './sign-in-page.module.css';

interface Props<Values> {
  submitLabel: string;
  send(values: Values): Promise<unknown>;
  children: ReactNode;
}

/** A form that the server checks. A refusal shows under its field, and what was typed stays. */
export function ShortForm<Values extends object>({
  submitLabel,
  send,
  children,
}: Props<Values>): ReactNode {
  const { t } = useTranslation();
  const [form] = Form.useForm<Values>();
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function submit(values: Values): Promise<void> {
    if (isBusy) return;
    setIsBusy(true);
    setFailure(undefined);
    await send(values).catch((error: unknown) => {
      const { errors, message } = failureOf(error);
      showFieldErrors(form, errors, t);
      if (!errors.some(({ field }) => field in values)) setFailure(message);
    });
    setIsBusy(false);
  }

  return (
    <Form
      noValidate
      form={form}
      layout="vertical"
      onValuesChange={(changed) => clearFieldErrors(form, changed)}
      onFinish={submit}
    >
      {children}
      {failure && <Alert className={styles.notice} type="error" showIcon title={t(failure)} />}
      <Button type="primary" htmlType="submit" block loading={isBusy}>
        {submitLabel}
      </Button>
    </Form>
  );
}

export function NewPasswordField(): ReactNode {
  const { t } = useTranslation();
  return (
    <Form.Item name="password" label={t('New password')} extra={t('At least 10 characters.')}>
      <Input.Password autoComplete="new-password" />
    </Form.Item>
  );
}
