import { callTo, failureOf, request, UPLOAD_TIMEOUT_MS } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { useDownload, useFormat } from '@agent-panel/ui/core';
import type { Person, PersonQuery } from '@agent-panel/validation/firms';
import { ExportOutlined } from '@ant-design/icons';
import { Alert, App, Button, Card, Flex, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useErasePersonMutation, useFindPersonMutation } from '../brokerage-api';
import styles from '../brokerage.module.css';

const AS_FILE = { expect: 'blob', timeoutMs: UPLOAD_TIMEOUT_MS } as const;

function Found({
  asked,
  person,
  onErased,
}: {
  asked: PersonQuery;
  person: Person;
  onErased(): void;
}): ReactNode {
  const { t } = useTranslation();
  const { message, modal } = App.useApp();
  const { credentials } = useHost().session;
  const format = useFormat();
  const { pending, download } = useDownload();
  const [erasePerson] = useErasePersonMutation();
  const { total, leads, owns = [] } = person;

  async function erase(): Promise<void> {
    const { data, error } = await erasePerson(asked);
    if (!data) return void message.error(t(failureOf(error).message));
    void message.success(
      data.leads > 0
        ? t('Leads erased: {{total}}', { total: data.leads })
        : t('The owner was erased'),
    );
    onErased();
  }

  const confirmErasing = (): void =>
    void modal.confirm({
      title: t('Erase this person for good?'),
      content: (
        <>
          <p>
            {t('Their leads ({{total}}) go, with every note and viewing. This cannot be undone.', {
              total,
            })}
          </p>
          <p>
            {t('So do their documents, and their details as an owner. Deals keep their figures.')}
          </p>
        </>
      ),
      okText: t('Erase'),
      okButtonProps: { danger: true },
      cancelText: t('Cancel'),
      onOk: erase,
    });
  const save = (): Promise<boolean> =>
    download('person.json', () =>
      request(credentials, callTo('POST /api/agency/people/export', { body: asked, ...AS_FILE })),
    );

  if (total + owns.length === 0)
    return <Alert type="info" title={t('The firm holds no lead with this phone or email.')} />;
  return (
    <>
      <ul className={styles.rows}>
        {leads.map(({ id, name, phone, email, propertyName, agentName, createdAt }) => (
          <li key={id}>
            <div className={styles.words}>
              <strong>
                <bdi>{name}</bdi>
              </strong>
              <bdi dir="ltr">{[phone, email].filter(Boolean).join(' · ')}</bdi>
              <span className={styles.quiet}>
                {[format.date(createdAt), propertyName, agentName].filter(Boolean).join(' · ')}
              </span>
            </div>
          </li>
        ))}
        {owns.map(({ listingId, listingName, ownerName }) => (
          <li key={`owns-${listingId}`}>
            <div className={styles.words}>
              <strong>
                <bdi>{ownerName}</bdi>
              </strong>
              <span className={styles.quiet}>{t('Owner of {{name}}', { name: listingName })}</span>
            </div>
          </li>
        ))}
      </ul>
      <Flex wrap align="center" gap="small">
        <span className={styles.words}>{t('Leads found: {{total}}', { total })}</span>
        <Button loading={Boolean(pending)} onClick={save}>
          {t('Export')}
        </Button>
        <Button danger onClick={confirmErasing}>
          {t('Erase')}
        </Button>
      </Flex>
    </>
  );
}

export function FirmData(): ReactNode {
  const { t } = useTranslation();
  const { credentials } = useHost().session;
  const { pending, download } = useDownload();
  const [find, { data, error, isLoading, originalArgs, reset }] = useFindPersonMutation();
  const failure = error && failureOf(error);

  const search = (typed: string): void =>
    void find(typed.includes('@') ? { phone: null, email: typed } : { phone: typed, email: null });
  const saveAll = (): Promise<boolean> =>
    download('firm.json', () => request(credentials, callTo('GET /api/agency/export', AS_FILE)));

  return (
    <div className={styles.column}>
      <Card>
        <h2 className={styles.heading}>{t('Find a person')}</h2>
        <Flex vertical gap="middle">
          <p className={styles.quiet}>
            {t(
              'When someone asks what you hold on them, or to be forgotten. Look for each phone and email that they have used.',
            )}
          </p>
          <Input.Search
            aria-label={t('Phone or email')}
            placeholder={t('Phone or email')}
            enterButton={t('Find')}
            loading={isLoading}
            onSearch={search}
          />
          {failure && (
            <Alert showIcon type="error" title={t(failure.errors[0]?.message ?? failure.message)} />
          )}
          {data && originalArgs && <Found asked={originalArgs} person={data} onErased={reset} />}
        </Flex>
      </Card>
      <Card>
        <h2 className={styles.heading}>{t("All of the firm's data")}</h2>
        <Flex vertical align="start" gap="middle">
          <p className={styles.quiet}>
            {t(
              'Members, listings, owners, leads, deals and the audit trail, as one JSON file. Pictures and documents are given as links.',
            )}
          </p>
          <Button
            icon={<ExportOutlined aria-hidden />}
            loading={Boolean(pending)}
            onClick={saveAll}
          >
            {t('Export Everything')}
          </Button>
        </Flex>
      </Card>
    </div>
  );
}
