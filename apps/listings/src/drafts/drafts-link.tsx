import { useHost } from '@agent-panel/remote-kit';
import { FileTextOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { REVIEW_SECTIONS } from '../lists/tab-filter';
import { useDraftsQuery } from './drafts-api';

/** Reminds an agent who is about to start a property of those already started. */
export function DraftsLink(): ReactNode {
  const { t } = useTranslation();
  const { openSection } = useHost().navigation;
  const count = useDraftsQuery({ page: 0, size: 1 }).data?.totalElements;
  if (!count) return null;
  return (
    <Button
      icon={<FileTextOutlined aria-hidden />}
      onClick={() => openSection(REVIEW_SECTIONS.admin, { tab: 'drafts' })}
    >
      {t('{{count}} drafts', { count, defaultValue_one: '1 draft' })}
    </Button>
  );
}
