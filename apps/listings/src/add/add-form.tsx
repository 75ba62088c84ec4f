import { useHost } from '@agent-panel/remote-kit';
import { App } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { blankValues } from '../form/form-values';
import { PropertyForm } from '../form/lazy-property-form';
import { useCreateListingMutation } from '../listings-api';

export function AddForm(): ReactNode {
  const { t } = useTranslation();
  const { message } = App.useApp();
  const { navigation, events } = useHost();
  const [createListing] = useCreateListingMutation();

  function finish(): void {
    void message.success(t('Property added successfully!'));
    events.emit('listings.changed');
    navigation.openSection('admin-reviewed', { tab: 'pending' });
  }

  return (
    <PropertyForm
      mode="add"
      initialValues={blankValues()}
      save={(listing, { requestKey }) => createListing({ listing, requestKey }).unwrap()}
      onSaved={finish}
    />
  );
}
