import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { deskApi } from './desk-api';

export function AccountName({ id }: { id: number }): ReactNode {
  const { t } = useTranslation();
  const { currentData: name, isError } = deskApi.useAccountNameQuery(id, {
    refetchOnMountOrArgChange: false,
    refetchOnFocus: false,
  });
  return <bdi>{isError ? t('account {{id}}', { id }) : (name ?? '…')}</bdi>;
}
