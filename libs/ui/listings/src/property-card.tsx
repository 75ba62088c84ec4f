import { awaitsDeveloper, isRental, LISTING_STATUS, ON_OFFER } from '@agent-panel/domain/listings';
import { coverOf } from '@agent-panel/domain/core';
import type { Listing, ListingCard } from '@agent-panel/validation/listings';
import { ApartmentOutlined, EnvironmentOutlined, WarningOutlined } from '@ant-design/icons';
import { useDeferredValue, useId, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AvailabilityTag } from './availability-tag';
import { usePermitProblemLabels } from './permit-warning';
import { Picture, Tag, useFormat, useIsNarrow, useMediaQuery } from '@agent-panel/ui/core';
import { PropertyBadges } from './property-badges';
import styles from './property-card.module.css';
import { useListingName } from './use-listing-name';
import { usePrice } from './use-price';

const OFFERED: Record<string, string> = { Sale: 'For Sale', Rent: 'For Rent', Lease: 'For Lease' };

const NARROW_LABEL_LENGTH = 8;

function StatusPill({ label }: { label: string }): ReactNode {
  // Cut short, an Arabic word no longer reads as itself.
  const isEnglish = useTranslation().i18n.language === 'en';
  const isCut = useIsNarrow() && isEnglish && label.length > NARROW_LABEL_LENGTH + 1;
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

function PermitLine({ listing }: { listing: Listing }): ReactNode {
  const labels = usePermitProblemLabels();
  const { permitProblem, availability, listingStatus } = listing;
  const isOver = listingStatus.id === LISTING_STATUS.public && !ON_OFFER.includes(availability);
  if (!permitProblem || isOver) return null;
  return (
    <p className={styles.warning}>
      <WarningOutlined aria-hidden /> {labels[permitProblem]}
    </p>
  );
}

export function rejectionReason(listing: Listing): string | null | undefined {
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
  /** Beside the reference. Unlike the actions, it is always in view. */
  control?: ReactNode;
  /** Under the facts. */
  note?: ReactNode;
}

export function PropertyCard({
  listing,
  link,
  showReview = true,
  actions,
  control,
  note,
}: Props): ReactNode {
  const { t } = useTranslation();
  const priceOf = usePrice();
  const nameOf = useListingName();
  const nameId = useId();
  // Half of a card's work is its buttons. Where they wait for a hover, the card is painted first.
  const waitsForHover = useMediaQuery('(hover: hover) and (min-width: 768px)');
  const hasActions = useDeferredValue(true, !waitsForHover);
  const name = nameOf(listing) || t('Untitled Property');
  const reviewed = showReview && 'listingStatus' in listing ? listing : null;
  const reason = reviewed && rejectionReason(reviewed);
  const stage = listing.constructionStatus?.name;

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
          <AvailabilityTag availability={listing.availability} />
          {listing.project && <Tag className={styles.onPicture}>{t('Project')}</Tag>}
        </div>
        <div className={styles.pill}>
          {stage && <StatusPill label={t(stage)} />}
          {reviewed && awaitsDeveloper({ ...reviewed, statusId: reviewed.listingStatus.id }) && (
            <StatusPill label={t('Awaiting Developer')} />
          )}
        </div>
      </div>
      <div className={styles.body}>
        <div className={styles.priceRow}>
          <span className={isRental(listing.saleType?.id) ? styles.rent : styles.price}>
            {priceOf(listing)}
          </span>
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
        {reviewed && <PermitLine listing={reviewed} />}
        {reason && (
          <p className={styles.reason} dir="auto">
            {reason}
          </p>
        )}
        {note}
      </div>
      {reviewed && (
        <div className={styles.footer}>
          <bdi dir="ltr" className={styles.line} title={t('Reference')}>
            {reviewed.reference}
          </bdi>
          {control}
        </div>
      )}
      {actions && hasActions && <div className={styles.actions}>{actions}</div>}
    </article>
  );
}
