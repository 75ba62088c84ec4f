import { ListingDetails, ListingSection } from '@agent-panel/ui/listings';
import type { PublicListing } from '@agent-panel/validation/marketplace';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Neighbourhood } from './neighbourhood';
import styles from './property.module.css';

export function AdvertBody({ listing }: { listing: PublicListing }): ReactNode {
  const { t } = useTranslation();
  const { faqs } = listing;
  return (
    <ListingDetails listing={listing}>
      <Neighbourhood listing={listing} />
      {faqs.length > 0 && (
        <ListingSection title={t('Frequently asked questions')}>
          <dl className={styles.faqs}>
            {faqs.map((faq) => (
              <div key={faq.id}>
                <dt dir="auto">{faq.question}</dt>
                <dd dir="auto">{faq.answer}</dd>
              </div>
            ))}
          </dl>
        </ListingSection>
      )}
    </ListingDetails>
  );
}
