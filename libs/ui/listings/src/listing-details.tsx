import { isRental } from '@agent-panel/domain/listings';
import type { Listing } from '@agent-panel/validation/listings';
import { CheckOutlined, EnvironmentOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AvailabilityTag } from './availability-tag';
import { ListingDescription, type DescribedListing } from './listing-description';
import styles from './listing-details.module.css';
import { ListingFacts, type FactsListing } from './listing-facts';
import { ListingGallery, type GalleryListing } from './listing-gallery';
import { PaymentPlanTable } from './payment-plan-table';
import { PermitDetails, type PermitListing } from './permit-details';
import { Picture, RichText } from '@agent-panel/ui/core';
import { TourLinks, type TouredListing } from './tour-links';
import { usePrice, usePricePerSqft } from './use-price';

export type DetailedListing = GalleryListing &
  FactsListing &
  PermitListing &
  DescribedListing &
  TouredListing &
  Pick<Listing, 'amount' | 'address' | 'amenitiesEntities' | 'paymentPlanDetails'> &
  Partial<
    Pick<
      Listing,
      | 'floorPlanImageURL'
      | 'layoutImageURL'
      | 'paymentPlans'
      | 'rentalPeriod'
      | 'numOfCheques'
      | 'availability'
    >
  >;

/** A titled part of a listing. A page adds its own, such as the map, as children of `ListingDetails`. */
export function ListingSection({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={styles.section}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface Props {
  listing: DetailedListing;
  /** A project's price is that of its cheapest home and its size that of its plot: they give no price per sqft. */
  isProject?: boolean;
  children?: ReactNode;
}

/** Everything about a listing but its name, which is the heading of the page or dialog around it. */
export function ListingDetails({ listing, isProject = false, children }: Props): ReactNode {
  const { t } = useTranslation();
  const perSqftOf = usePricePerSqft();
  const priceOf = usePrice();
  const { amount, landArea, description, amenitiesEntities, paymentPlanDetails } = listing;
  const { paymentPlans = [] } = listing;
  const period = isRental(listing.saleType?.id) ? listing.rentalPeriod : null;
  const drawings = [
    { title: t('Floor plan'), url: listing.floorPlanImageURL },
    { title: t('Layout'), url: listing.layoutImageURL },
  ].flatMap(({ title, url }) => (url ? { title, url } : []));

  return (
    <div className={styles.details}>
      <ListingGallery listing={listing} />
      <div>
        <p className={styles.price}>
          <strong>{priceOf(listing)}</strong>
          <AvailabilityTag availability={listing.availability} />
          {isProject && <span>{t('Starting price')}</span>}
          {!isProject && landArea && amount > 0 ? (
            <span>{perSqftOf(amount / landArea, period)}</span>
          ) : null}
        </p>
        <p className={styles.address}>
          <EnvironmentOutlined aria-hidden /> <bdi>{listing.address}</bdi>
        </p>
      </div>
      <TourLinks listing={listing} />
      <ListingFacts
        listing={isProject ? { ...listing, landArea: null, plotSize: landArea } : listing}
      />
      {(description || listing.nameAr || listing.descriptionAr) && (
        <ListingSection title={t('Description')}>
          <ListingDescription listing={listing} />
        </ListingSection>
      )}
      {amenitiesEntities.length > 0 && (
        <ListingSection title={t('Amenities')}>
          <ul className={styles.amenities}>
            {amenitiesEntities.map(({ id, name }) => (
              <li key={id}>
                <CheckOutlined aria-hidden /> {t(name)}
              </li>
            ))}
          </ul>
        </ListingSection>
      )}
      {drawings.length > 0 && (
        <ListingSection title={t('Plans')}>
          <div className={styles.drawings}>
            {drawings.map(({ title, url }) => (
              <a key={title} href={url} target="_blank" rel="noreferrer">
                <Picture url={url} alt="" size="full" />
                {title}
              </a>
            ))}
          </div>
        </ListingSection>
      )}
      {(paymentPlans.length > 0 || paymentPlanDetails) && (
        <ListingSection title={t('Payment plan')}>
          {paymentPlanDetails && <RichText html={paymentPlanDetails} />}
          {paymentPlans.map((plan, index) => (
            <PaymentPlanTable key={index} plan={plan} price={amount} />
          ))}
        </ListingSection>
      )}
      {listing.reference && (
        <ListingSection title={t('Regulatory information')}>
          <PermitDetails listing={listing} />
        </ListingSection>
      )}
      {children}
    </div>
  );
}
