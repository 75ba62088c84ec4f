import { useHost } from '@agent-panel/remote-kit';
import { useFormat } from '@agent-panel/ui/core';
import type { SomeInquiries } from '@agent-panel/validation/leads';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusTag } from '../inquiry-status';
import styles from './leads.module.css';

export function SameContactNotice({ others }: { others: SomeInquiries | undefined }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { setParams } = useHost().navigation;
  if (!others?.total) return null;

  return (
    <Alert
      role="status"
      type="info"
      className={styles.notice}
      title={t('Repeat contact: {{count}} other leads have this phone or email', {
        count: others.total,
        defaultValue_one: 'Repeat contact: 1 other lead has this phone or email',
      })}
      description={
        <ul className={styles.others}>
          {others.items.map(({ id, name, propertyName, createdAt, status }) => (
            <li key={id}>
              <button
                type="button"
                onClick={() => setParams({ open: id, add: undefined, shared: undefined })}
              >
                <bdi>{name}</bdi>
              </button>
              {propertyName && <bdi>{propertyName}</bdi>}
              <time dateTime={createdAt}>{format.date(createdAt)}</time>
              <StatusTag status={status} />
            </li>
          ))}
        </ul>
      }
    />
  );
}
