import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function PageTitle({ name }: { name: string }): ReactNode {
  const { t } = useTranslation();
  return <title>{t('{{name}} · Agent Panel', { name })}</title>;
}
