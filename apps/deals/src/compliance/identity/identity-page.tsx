import { callTo, failureOf } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { clearFieldErrors, PageHeader, showFieldErrors } from '@agent-panel/ui/core';
import {
  headersFor,
  LinkPage,
  TitledBox,
  useLinkToken,
  recordStyles as styles,
} from '@agent-panel/ui/deals';
import type { ClientsAnswers } from '@agent-panel/validation/deals';
import { Alert, Button, Form, Result } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { UploadButton } from '../../documents/upload-button';
import { complianceApi } from '../compliance-api';
import { IdentityFields } from './identity-fields';

function Answers({ token }: { token: string }): ReactNode {
  const { t } = useTranslation();
  const { privacyNotice } = useHost().config.brand ?? {};
  const [form] = Form.useForm<ClientsAnswers>();
  const [send, { isLoading, isSuccess, error }] = complianceApi.useSendAnswersMutation();
  const [sentFiles, setSentFiles] = useState<string[]>([]);
  const failure = error && failureOf(error);

  async function submit(body: ClientsAnswers): Promise<void> {
    const answer = await send({ token, body });
    if (answer.error) showFieldErrors(form, failureOf(answer.error).errors, t);
  }

  const photos = (
    <TitledBox title={t('A photo of your ID')}>
      <p className={styles.quiet}>
        {t(
          "Both sides of an Emirates ID, or a passport's photo page. For a company, also its trade licence.",
        )}
      </p>
      {sentFiles.map((name, at) => (
        <span key={at}>{t('Received: {{name}}', { name })}</span>
      ))}
      <div className={styles.actions}>
        <UploadButton
          label={t('Add a Photo or PDF')}
          success={t('Document stored')}
          callWith={(body) =>
            callTo('POST /api/links/identity/documents', { body, headers: headersFor(token) })
          }
          onStored={({ name }) => setSentFiles((names) => [...names, name])}
        />
      </div>
    </TitledBox>
  );

  return (
    <div
      className={styles.stack}
      style={{ inlineSize: '100%', maxInlineSize: 560, marginInline: 'auto' }}
    >
      <PageHeader
        title={t('Your details')}
        description={t(
          'A broker must know who its clients are. What you send cannot be seen through this link.',
        )}
      />
      {isSuccess && (
        <Result status="success" title={t('Thank you. Your agent has your details.')} />
      )}
      {(!isSuccess || sentFiles.length === 0) && photos}
      {!isSuccess && (
        <Form
          noValidate
          form={form}
          layout="vertical"
          onValuesChange={(changed) => clearFieldErrors(form, changed)}
          onFinish={submit}
        >
          <IdentityFields needsName />
          <div className={styles.stack}>
            {failure && failure.errors.length === 0 && (
              <Alert showIcon type="error" title={t(failure.message)} />
            )}
            {privacyNotice && <bdi className={styles.quiet}>{privacyNotice}</bdi>}
            <Button type="primary" htmlType="submit" loading={isLoading}>
              {t('Send')}
            </Button>
          </div>
        </Form>
      )}
    </div>
  );
}

export function IdentityPage(): ReactNode {
  const { t } = useTranslation();
  const token = useLinkToken();
  const query = complianceApi.useIdentityRequestQuery(token);
  return (
    <LinkPage title={t('Your details')} query={query}>
      {() => <Answers key={token} token={token} />}
    </LinkPage>
  );
}
