import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReferenceList } from '../use-reference-list';

export function FallbackNotice({ lists }: { lists: ReferenceList[] }): ReactNode {
  const { t } = useTranslation();
  const failed = lists.filter(({ isFallback }) => isFallback);
  if (failed.length === 0) return null;
  return (
    <Alert
      showIcon
      type="warning"
      style={{ marginBlockEnd: 'var(--ant-margin)' }}
      title={t('An error occurred while loading the choices, so the built-in lists are shown.')}
      action={
        <Button size="small" onClick={() => failed.forEach(({ retry }) => retry())}>
          {t('Retry')}
        </Button>
      }
    />
  );
}
