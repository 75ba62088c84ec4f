import { useHost } from '@agent-panel/remote-kit';
import { App } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DraftKey } from '../drafts/use-draft-writer';
import type { FormValues } from '../form/form-values';
import { PropertyForm } from '../form/lazy-property-form';
import { useCreateListingMutation } from '../listings-api';

export interface AddFormProps {
  initialValues: FormValues;
  /** The draft that the values came from. */
  resumed?: DraftKey;
  onAdded(): void;
}

export function AddForm({ initialValues, resumed, onAdded }: AddFormProps): ReactNode {
  const { t } = useTranslation();
  const { message } = App.useApp();
  const { events } = useHost();
  const [createListing] = useCreateListingMutation();

  function finish(): void {
    void message.success(
      initialValues.projectIdOfThis
        ? t('Property added to project successfully!')
        : t('Property added successfully!'),
    );
    events.emit('listings.changed');
    onAdded();
  }

  return (
    <PropertyForm
      mode="add"
      initialValues={initialValues}
      draft={{ resumed }}
      save={(listing, { requestKey, draftId }) =>
        createListing({ listing: { ...listing, draftId }, requestKey }).unwrap()
      }
      onSaved={finish}
    />
  );
}
