import { useHost } from '@agent-panel/remote-kit';
import { AvailabilityTag, usePrice } from '@agent-panel/ui/listings';
import type { InquiryListing } from '@agent-panel/validation/leads';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './inquiries.module.css';

const LISTS = 'admin-reviewed';

/** What an agent needs of the listing while the prospect is on the line. */
export function ListingLine({ listing }: { listing: InquiryListing }): ReactNode {
  const { t } = useTranslation();
  const price = usePrice();
  const { hasSection, openSection } = useHost().navigation;
  const { id, reference, availability, isPublic, isOwn } = listing;

  return (
    <Flex wrap align="center" gap="2px 12px" className={styles.listingLine}>
      <strong>{price(listing)}</strong>
      {reference && <span className={styles.quiet}>{t('Ref. {{reference}}', { reference })}</span>}
      <AvailabilityTag availability={availability} />
      {isPublic && (
        <Button type="link" size="small" href={`/property/${id}`} target="_blank">
          {t('Public page')}
        </Button>
      )}
      {isOwn && hasSection(LISTS) && (
        <Button type="link" size="small" onClick={() => openSection(LISTS, { edit: id })}>
          {t('Open the listing')}
        </Button>
      )}
    </Flex>
  );
}
