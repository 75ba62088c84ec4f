import { availabilitiesFor } from '@agent-panel/domain/listings';
import { useSteadyHost } from '@agent-panel/remote-kit';
import { RowButton } from '@agent-panel/ui/core';
import { useAvailabilityLabels } from '@agent-panel/ui/listings';
import { MoreOutlined } from '@ant-design/icons';
import { Dropdown, type MenuProps } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWithdrawChanges } from '../../edit/withdraw-changes';
import { useMarking } from '../changing/use-marking';
import { canChange } from '../firm/use-side';
import styles from '../my-listings.module.css';
import type { RowProps } from './row-parts';

/** The section that has the edit form. */
const EDITING = 'admin-reviewed';

/** On a phone it may fit neither above its row nor below. */
const WITHIN_SCREEN = { overflow: { adjustX: true, adjustY: true, shiftY: true } };

function OpenMenu({ listing, onOpen, onClose }: RowProps & { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const { navigation, hasSlot } = useSteadyHost();
  const labels = useAvailabilityLabels();
  const mark = useMarking();
  const confirmWithdrawal = useWithdrawChanges({ listingId: listing.id });
  const { id } = listing;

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
      open
      align={WITHIN_SCREEN}
      autoFocus
      trigger={['click']}
      menu={{ items: canChange(listing) ? [...looking, ...changing] : looking }}
      onOpenChange={onClose}
    >
      <span className={styles.menuAnchor} />
    </Dropdown>
  );
}

/** The menu is made only once it is opened, since it costs more than the rest of its row. */
export function RowMenu(row: RowProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  function close(): void {
    setIsOpen(false);
    button.current?.focus({ preventScroll: true });
  }

  return (
    <span className={styles.menu}>
      <RowButton
        ref={button}
        isQuiet
        aria-label={t('Actions for {{reference}}', { reference: row.listing.reference })}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        <MoreOutlined aria-hidden />
      </RowButton>
      {isOpen && <OpenMenu {...row} onClose={close} />}
    </span>
  );
}
