import { failureOf } from '@agent-panel/api-client';
import { availabilitiesFor } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { useAvailabilityLabels } from '@agent-panel/ui/listings';
import { MoreOutlined } from '@ant-design/icons';
import { App, Button, Dropdown, type MenuProps } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMarking } from '../changing/use-marking';
import { canChange } from '../firm/use-side';
import { useWithdrawChangesMutation } from '../../listings-api';
import type { RowProps } from './row-parts';

/** The section that has the edit form. */
const EDITING = 'admin-reviewed';

export function RowMenu({ listing, onOpen }: RowProps): ReactNode {
  const { t } = useTranslation();
  const { message, modal } = App.useApp();
  const { navigation, events, hasSlot } = useHost();
  const labels = useAvailabilityLabels();
  const mark = useMarking();
  const [withdrawChanges] = useWithdrawChangesMutation();
  const { id, reference } = listing;

  async function withdraw(): Promise<void> {
    const { error } = await withdrawChanges(id);
    if (error) return void message.error(t(failureOf(error).message));
    void message.success(t('Changes withdrawn'));
    events.emit('listings.changed');
  }

  function confirmWithdrawal(): void {
    modal.confirm({
      title: t('Withdraw these changes?'),
      content: t('They are discarded, and the property stays as it was approved.'),
      okText: t('Withdraw changes'),
      cancelText: t('Cancel'),
      onOk: withdraw,
    });
  }

  const looking: MenuProps['items'] = [
    hasSlot('listing-advert')
      ? {
          key: 'preview',
          label: t('Preview as a buyer'),
          onClick: () => onOpen('preview', listing),
        }
      : null,
    listing.state === 'public'
      ? {
          key: 'page',
          label: (
            <a href={`/property/${id}`} target="_blank" rel="noreferrer">
              {t('Open the public page')}
            </a>
          ),
        }
      : null,
    listing.state === 'public' && hasSlot('listing-shortlist')
      ? { key: 'send', label: t('Send to a client'), onClick: () => onOpen('shortlist', listing) }
      : null,
  ];
  const changing: MenuProps['items'] = [
    hasSlot('listing-file')
      ? { key: 'file', label: t('Owner and buyers'), onClick: () => onOpen('file', listing) }
      : null,
    hasSlot('listing-portals')
      ? { key: 'portals', label: t('Portals'), onClick: () => onOpen('portals', listing) }
      : null,
    { key: 'history', label: t('Price history'), onClick: () => onOpen('history', listing) },
    navigation.hasSection(EDITING)
      ? {
          key: 'edit',
          label: t('Edit'),
          onClick: () => navigation.openSection(EDITING, { edit: id }),
        }
      : null,
    listing.pendingEdit && {
      key: 'withdraw',
      label: t('Withdraw changes'),
      onClick: confirmWithdrawal,
    },
    {
      type: 'group',
      label: t('Mark as'),
      children: availabilitiesFor(listing.saleTypeId)
        .filter((availability) => availability !== listing.availability)
        .map((availability) => ({
          key: availability,
          label: labels[availability],
          onClick: () => void mark([listing], availability),
        })),
    },
  ];

  return (
    <Dropdown
      autoFocus
      destroyOnHidden
      trigger={['click']}
      menu={{ items: canChange(listing) ? [...looking, ...changing] : looking }}
    >
      <Button
        type="text"
        aria-label={t('Actions for {{reference}}', { reference })}
        icon={<MoreOutlined aria-hidden />}
      />
    </Dropdown>
  );
}
