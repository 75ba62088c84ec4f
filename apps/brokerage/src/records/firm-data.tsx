import { callTo, failureOf, request } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { useDownload } from '@agent-panel/ui/core';
import { ExportOutlined } from '@ant-design/icons';
import { Alert, Button, Card, Flex, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AS_FILE, useFindPersonMutation } from '../brokerage-api';
import styles from '../brokerage.module.css';
import { FoundPerson } from './found-person';
import { LockedFiles } from './locked-files';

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
              'When someone asks what you hold on them, or to be forgotten. Any phone or email that they have had finds all of it.',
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
          {data && originalArgs && (
            <FoundPerson
              asked={originalArgs}
              person={data}
              onChoose={(contactId) => void find({ ...originalArgs, contactId })}
              onErased={reset}
            />
          )}
        </Flex>
      </Card>
      <LockedFiles />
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
