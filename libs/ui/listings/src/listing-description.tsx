import { RichText } from '@agent-panel/ui/core';
import type { Listing } from '@agent-panel/validation/listings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './listing-details.module.css';

export type DescribedListing = Pick<Listing, 'description'> &
  Partial<Pick<Listing, 'nameAr' | 'descriptionAr'>>;

/** Both languages, the reader's first. A reviewer must see every word that a buyer can. */
export function ListingDescription({ listing }: { listing: DescribedListing }): ReactNode {
  const isArabic = useTranslation().i18n.language === 'ar';
  const { description, nameAr, descriptionAr } = listing;
  const arabic = (nameAr || descriptionAr) && (
    <div lang="ar" dir="rtl" className={styles.arabic}>
      {nameAr && <strong>{nameAr}</strong>}
      {descriptionAr && <p>{descriptionAr}</p>}
    </div>
  );
  return (
    <>
      {isArabic && arabic}
      {description && <RichText html={description} />}
      {!isArabic && arabic}
    </>
  );
}
