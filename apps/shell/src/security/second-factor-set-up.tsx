import { Alert, Button, Flex, Form, Input, QRCode, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ShortForm } from '../sign-in/short-form';
import { useBeginSecondFactorMutation, useConfirmSecondFactorMutation } from './security-api';
import styles from './security.module.css';

export function PasswordProof({
  submitLabel,
  send,
}: {
  submitLabel: string;
  send(proof: { password: string }): Promise<unknown>;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <ShortForm submitLabel={submitLabel} send={send}>
      <Form.Item name="password" label={t('Current password')}>
        <Input.Password autoComplete="current-password" />
      </Form.Item>
    </ShortForm>
  );
}

/** The password, then the app's first code, then the recovery codes. */
export function SecondFactorSetUp({ onDone }: { onDone(): void }): ReactNode {
  const { t } = useTranslation();
  const [begin, { data: begun }] = useBeginSecondFactorMutation();
  const [confirm, { data: confirmed }] = useConfirmSecondFactorMutation();

  if (!begun)
    return <PasswordProof submitLabel={t('Set Up')} send={(proof) => begin(proof).unwrap()} />;
  if (confirmed)
    return (
      <Flex vertical gap="middle">
        <Alert
          showIcon
          type="success"
          title={t('Two-step sign-in is on')}
          description={t(
            'Keep these recovery codes safe. Each signs you in once without your phone, and they are shown only now.',
          )}
        />
        <Typography.Paragraph
          className={styles.codes}
          copyable={{ text: confirmed.codes.join('\n') }}
        >
          <code dir="ltr">{confirmed.codes.join('\n')}</code>
        </Typography.Paragraph>
        <Button type="primary" onClick={onDone}>
          {t('I Have Kept Them')}
        </Button>
      </Flex>
    );
  return (
    <Flex vertical gap="small">
      <span>{t('Scan this with an authenticator app, or type the key into it.')}</span>
      {/* Scanners need dark on light, whatever the theme. */}
      <QRCode
        className={styles.qr}
        type="svg"
        size={200}
        color="black"
        bgColor="white"
        value={begun.uri}
        aria-label={t('QR code for the authenticator app')}
      />
      <Typography.Text code copyable className={styles.key}>
        {begun.secret}
      </Typography.Text>
      <ShortForm<{ code: string }>
        submitLabel={t('Turn On')}
        send={(code) => confirm(code).unwrap()}
      >
        <Form.Item name="code" label={t('Code')}>
          <Input dir="ltr" inputMode="numeric" autoComplete="one-time-code" />
        </Form.Item>
      </ShortForm>
    </Flex>
  );
}
