import { LISTING_STATUS } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { useAction } from '@agent-panel/ui/core';
import type { Listing } from '@agent-panel/validation/listings';
import { DeleteOutlined, EditOutlined, QuestionCircleOutlined } from '@ant-design/icons';
import { Button } from 'antd';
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
  const act = useAction();
  const { navigation, events } = useHost();
  const [deleteListing] = useDeleteListingMutation();
  const isApproved = listing.listingStatus.id === LISTING_STATUS.public;

  const confirmDelete = (): Promise<boolean> =>
    act(() => deleteListing(listing.id), {
      ask: {
        title: t('Delete Property'),
        content: t(
          'This action cannot be undone. This will permanently delete the property "{{name}}" and remove it from the database.',
          { name: listing.name },
        ),
        okText: t('Delete'),
        isDanger: true,
      },
      success: t('Property deleted successfully!'),
      failure: (cause) => `${t('Failed to delete property')}. ${describeFailure(cause, t)}`,
      onDone: () => events.emit('listings.changed'),
    });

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
