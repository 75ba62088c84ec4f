import { useTranslation } from 'react-i18next';

/** A listing's title in the reader's language, where its agent gave one. */
export function useListingName(): (listing: { name: string; nameAr?: string | null }) => string {
  const isArabic = useTranslation().i18n.language === 'ar';
  return ({ name, nameAr }) => (isArabic && nameAr) || name;
}
