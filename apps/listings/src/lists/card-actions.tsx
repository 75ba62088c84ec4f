import { failureOf } from '@agent-panel/api-client';
import { LISTING_STATUS } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import type { Listing } from '@agent-panel/validation/listings';
import { DeleteOutlined, EditOutlined, QuestionCircleOutlined } from '@ant-design/icons';
import { App, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '../describe-failure';
import { useDeleteListingMutation } from '../listings-api';

interface Props {
  listing: Listing;
  onManageFaqs(): void;
}

export function CardActions({ listing, onManageFaqs }: Props): ReactNode {
  const { t } = useTranslation();
  const { message, modal } = App.useApp();
  const { navigation, events } = useHost();
  const [deleteListing] = useDeleteListingMutation();
  const isApproved = listing.listingStatus.id === LISTING_STATUS.public;

  async function remove(): Promise<void> {
    const { error } = await deleteListing(listing.id);
    if (error)
      return void message.error(
        `${t('Failed to delete property')}. ${describeFailure(failureOf(error), t)}`,
      );
    void message.success(t('Property deleted successfully!'));
    events.emit('listings.changed');
  }

  function confirmDelete(): void {
    modal.confirm({
      title: t('Delete Property'),
      content: t(
        'This action cannot be undone. This will permanently delete the property "{{name}}" and remove it from the database.',
        { name: listing.name },
      ),
      okText: t('Delete'),
      okButtonProps: { danger: true },
      cancelText: t('Cancel'),
      focusable: { autoFocusButton: 'cancel' },
      onOk: remove,
    });
  }

  return (
    <>
      <Button
        icon={<EditOutlined aria-hidden />}
        onClick={() => navigation.setParams({ edit: listing.id })}
      >
        {t('Edit')}
      </Button>
      <Button danger icon={<DeleteOutlined aria-hidden />} onClick={confirmDelete}>
        {t('Delete')}
      </Button>
      {isApproved && (
        <Button icon={<QuestionCircleOutlined aria-hidden />} onClick={onManageFaqs}>
          {t('Manage FAQs')}
        </Button>
      )}
    </>
  );
}
