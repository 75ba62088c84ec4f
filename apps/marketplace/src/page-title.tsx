import { useHost } from '@agent-panel/remote-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function PageTitle({ name }: { name: string }): ReactNode {
  const { t } = useTranslation();
  const siteName = useHost().config.brand?.name;
  return (
    <title>{siteName ? `${name} · ${siteName}` : t('{{name}} · Agent Panel', { name })}</title>
  );
}
