import { formatDate } from '@agent-panel/ui/core';
import type { WithColleague } from '@agent-panel/validation/leads';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './leads.module.css';

export function ColleagueNotice({
  colleague,
}: {
  colleague: WithColleague | undefined;
}): ReactNode {
  const { t, i18n } = useTranslation();
  if (!colleague) return null;
  const { agentName: name, since } = colleague;
  const year = since?.startsWith(String(new Date().getFullYear())) ? undefined : 'numeric';
  const month = since && formatDate(`${since}-15`, `${i18n.language}-AE`, { month: 'long', year });
  return (
    <Alert
      role="status"
      type="warning"
      className={styles.notice}
      title={
        month
          ? t('This client is with {{name}} since {{month}}', { name, month })
          : t('This client is with {{name}}', { name })
      }
    />
  );
}
