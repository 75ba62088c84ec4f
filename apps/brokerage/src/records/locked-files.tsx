import { callTo, request } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { Pager, RowList, useDownload, useFormat, usePageParam } from '@agent-panel/ui/core';
import { Button, Card, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AS_FILE, useLockedFilesQuery } from '../brokerage-api';
import styles from '../brokerage.module.css';

/** Shown once there is one. */
export function LockedFiles(): ReactNode {
  const { t } = useTranslation();
  const { credentials } = useHost().session;
  const format = useFormat();
  const { pending, download } = useDownload();
  const [page, setPage] = usePageParam();
  const { data } = useLockedFilesQuery(page);
  if (!data?.totalElements) return null;

  const save = (id: number): Promise<boolean> =>
    download(`locked-file-${id}.zip`, () =>
      request(
        credentials,
        callTo('GET /api/agency/locked-files/{id}', { path: { id }, ...AS_FILE }),
      ),
    );

  return (
    <Card>
      <h2 className={styles.heading}>{t('Locked files')}</h2>
      <Flex vertical gap="middle">
        <p className={styles.quiet}>
          {t(
            'What won deals keep of people who were erased. Each download goes on the audit trail.',
          )}
        </p>
        <RowList>
          {data.content.map(({ id, references, lockedUntil }) => (
            <li key={id}>
              <div className={styles.words}>
                <strong>
                  <bdi>{references}</bdi>
                </strong>
                <span className={styles.quiet}>
                  {t('Deleted after {{day}}', { day: format.date(lockedUntil) })}
                </span>
              </div>
              <Button disabled={Boolean(pending)} onClick={() => save(id)}>
                {t('Download')}
              </Button>
            </li>
          ))}
        </RowList>
      </Flex>
      <Pager page={data} onChange={setPage} />
    </Card>
  );
}
