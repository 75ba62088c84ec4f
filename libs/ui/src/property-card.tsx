import { coverOf, LISTING_STATUS } from '@agent-panel/domain';
import type { Listing, ListingCard } from '@agent-panel/validation';
import { ApartmentOutlined, EnvironmentOutlined } from '@ant-design/icons';
import { Tag } from 'antd';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Picture } from './picture';
import { PropertyBadges } from './property-badges';
import styles from './property-card.module.css';
import { useFormat } from './use-format';
import { useIsNarrow } from './use-media-query';

const OFFERED: Record<string, string> = { Sale: 'For Sale', Rent: 'For Rent', Lease: 'For Lease' };

const NARROW_LABEL_LENGTH = 8;

function StatusPill({ label }: { label: string }): ReactNode {
  const isCut = useIsNarrow() && label.length > NARROW_LABEL_LENGTH + 1;
  return (
    <Tag className={styles.onPicture} title={label}>
      {isCut ? `${label.slice(0, NARROW_LABEL_LENGTH)}...` : label}
    </Tag>
  );
}

function Facts({ listing }: { listing: ListingCard & Partial<Listing> }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { numOfRooms, numOfBedrooms, numOfBathrooms, landArea } = listing;
  return (
    <ul className={styles.facts}>
      {numOfRooms != null && (
        <li>{t('{{count}} rooms', { count: numOfRooms, defaultValue_one: '1 room' })}</li>
      )}
      {numOfBedrooms !== null && (
        <li>
          {t('{{count}} beds', {
            count: numOfBedrooms,
            defaultValue_one: '1 bed',
            defaultValue_zero: 'Studio',
          })}
        </li>
      )}
      {numOfBathrooms !== null && (
        <li>{t('{{count}} baths', { count: numOfBathrooms, defaultValue_one: '1 bath' })}</li>
      )}
      {landArea !== null && <li>{t('{{area}} sqft', { area: format.number(landArea) })}</li>}
    </ul>
  );
}

function rejectionReason(listing: Listing): string | null | undefined {
  if (listing.listingStatus.id === LISTING_STATUS.adminRejected)
    return listing.rejectedOrBlockReason;
  return listing.developerApprovalStatus === 'REJECTED' ? listing.developerRejectReason : null;
}

interface Props {
  listing: Listing | ListingCard;
  /** Makes the whole card a link. */
  link?: Pick<ComponentProps<'a'>, 'href' | 'onClick'>;
  /** Off where every listing shown is public. */
  showReview?: boolean;
  actions?: ReactNode;
}

export function PropertyCard({ listing, link, showReview = true, actions }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const nameId = useId();
  const name = listing.name || t('Untitled Property');
  const reviewed = showReview && 'listingStatus' in listing ? listing : null;
  const reason = reviewed && rejectionReason(reviewed);
  const stage = listing.constructionStatus?.name ?? (reviewed && 'Planned');

  return (
    <article className={styles.card} aria-labelledby={nameId}>
      <div className={styles.cover}>
        <Picture url={coverOf(listing)} alt="" />
        <div className={styles.badges}>
          {reviewed && <PropertyBadges listing={reviewed} />}
          {!reviewed && listing.saleType && (
            <Tag className={styles.onPicture}>
              {t(OFFERED[listing.saleType.name] ?? listing.saleType.name)}
            </Tag>
          )}
          {listing.project && <Tag className={styles.onPicture}>{t('Project')}</Tag>}
        </div>
        <div className={styles.pill}>
          {stage && <StatusPill label={t(stage)} />}
          {reviewed?.developerApprovalStatus === 'PENDING' && (
            <StatusPill label={t('Awaiting Developer')} />
          )}
        </div>
      </div>
      <div className={styles.body}>
        <div className={styles.priceRow}>
          <span className={styles.price}>{format.money(listing.amount)}</span>
          {Boolean(listing.roi) && (
            <Tag color="success">{t('{{roi}}% ROI', { roi: listing.roi })}</Tag>
          )}
        </div>
        <h2 id={nameId} className={styles.name} title={name}>
          {link ? (
            <a {...link} className={styles.link}>
              <bdi>{name}</bdi>
            </a>
          ) : (
            <bdi>{name}</bdi>
          )}
        </h2>
        <p className={styles.line}>
          <EnvironmentOutlined aria-hidden /> <bdi>{listing.address}</bdi>
        </p>
        {listing.project && (
          <p className={styles.line}>
            <ApartmentOutlined aria-hidden />{' '}
            <bdi>{t('Part of {{project}}', { project: listing.project.name })}</bdi>
          </p>
        )}
        <Facts listing={listing} />
        {reason && (
          <p className={styles.reason} dir="auto">
            {reason}
          </p>
        )}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </article>
  );
}
