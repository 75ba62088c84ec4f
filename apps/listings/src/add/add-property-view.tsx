import { PageHeader } from '@agent-panel/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AddForm } from './add-form';

export function AddPropertyView(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PageHeader title={t('Add New Property')} />
      <AddForm />
    </>
  );
}
