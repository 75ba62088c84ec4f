import { useFormat } from '@agent-panel/ui/core';
import { useTranslation } from 'react-i18next';

export function useFileSize(): (bytes: number) => string {
  const { t } = useTranslation();
  const format = useFormat();
  return (bytes) =>
    bytes < 1024 ** 2
      ? t('{{size}} KB', { size: format.number(Math.max(bytes / 1024, 0.1), 1) })
      : t('{{size}} MB', { size: format.number(bytes / 1024 ** 2, 1) });
}
