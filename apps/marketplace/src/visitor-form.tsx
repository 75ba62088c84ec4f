import { failureOf } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { clearFieldErrors, showFieldErrors } from '@agent-panel/ui/core';
import { fieldErrors } from '@agent-panel/validation/core';
import { Alert, Button, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type * as z from 'zod';
import styles from './marketplace.module.css';

interface Props<Input> {
  schema: z.ZodType<Input>;
  initialValues?: Partial<Input>;
  submitLabel: string;
  thanks: { title: string; description: string };
  send(input: Input): Promise<{ error?: unknown }>;
  children: ReactNode;
}

/** Checks with the server's own schema, keeps what was typed after a refusal, and gives way to its thanks. */
export function VisitorForm<Input>({
  schema,
  initialValues,
  submitLabel,
  thanks,
  send,
  children,
}: Props<Input>): ReactNode {
  const { t } = useTranslation();
  const notice = useHost().config.brand?.privacyNotice;
  const [form] = Form.useForm();
  const [status, setStatus] = useState<'open' | 'sending' | 'sent'>('open');
  const [refusal, setRefusal] = useState<string>();

  async function submit(values: unknown): Promise<void> {
    if (status === 'sending') return;
    const parsed = schema.safeParse(values);
    setRefusal(undefined);
    showFieldErrors(form, fieldErrors(parsed.error?.issues ?? []), t);
    if (!parsed.success) return;

    setStatus('sending');
    const { error } = await send(parsed.data);
    setStatus(error ? 'open' : 'sent');
    if (!error) return;
    const { errors, message } = failureOf(error);
    showFieldErrors(form, errors, t);
    setRefusal(message);
  }

  if (status === 'sent') return <Alert type="success" showIcon {...thanks} />;
  return (
    <Form
      form={form}
      className={styles.form}
      layout="vertical"
      noValidate
      initialValues={initialValues}
      onValuesChange={(changed) => clearFieldErrors(form, changed)}
      onFinish={submit}
    >
      {children}
      {refusal && (
        <Form.Item>
          <Alert type="error" showIcon title={t(refusal)} />
        </Form.Item>
      )}
      <Button block type="primary" htmlType="submit" loading={status === 'sending'}>
        {submitLabel}
      </Button>
      <p className={styles.privacy} dir="auto">
        {notice ??
          t(
            'This site keeps what you send. You can ask the agent or their firm to show it to you, or to erase it.',
          )}
      </p>
    </Form>
  );
}
