import { LISTING_STATUS } from '@agent-panel/domain/listings';
import { useConfirm } from '@agent-panel/ui/core';
import { KeepLiveChoice } from '@agent-panel/ui/listings';
import type { Highlight, Listing, ListingContent } from '@agent-panel/validation/listings';
import { useRef } from 'react';
import { I18nextProvider, useTranslation } from 'react-i18next';
import { useUpdateListingMutation } from '../listings-api';

interface ListingUpdate {
  /** Asks whether an approved listing stays on the site meanwhile. Resolves to whether to go on. */
  confirm(listing: Listing): Promise<boolean>;
  /** Gives the listing as it is then stored. */
  send(listing: Listing, changes: ListingContent, version?: number): Promise<Listing>;
}

function removedHighlightIds(listing: Listing, { locationHighlights }: ListingContent): number[] {
  const kept = locationHighlights.filter(({ isFromProject }) => !isFromProject);
  // A draft knows its highlights by no stored id.
  const isKept = ({ id, label, latitude, longitude }: Highlight): boolean =>
    kept.some(
      (each) =>
        each.id === id ||
        (each.label === label && each.latitude === latitude && each.longitude === longitude),
    );
  return listing.locationHighlights
    .filter((saved) => !saved.isFromProject && !isKept(saved))
    .map((saved) => saved.id);
}

/** How any form replaces a stored listing. */
export function useListingUpdate(): ListingUpdate {
  const { t, i18n } = useTranslation();
  const ask = useConfirm();
  const [updateListing] = useUpdateListingMutation();
  // If it has been approved meanwhile, saving over it does not take it off the site unasked.
  const keepLive = useRef(true);

  return {
    async confirm({ listingStatus }) {
      keepLive.current = true;
      if (listingStatus.id !== LISTING_STATUS.public) return true;
      return ask({
        title: t('Send this property back for review?'),
        // The shell renders the dialog, outside this app's catalogue.
        content: (
          <I18nextProvider i18n={i18n}>
            <KeepLiveChoice onChange={(chosen) => (keepLive.current = chosen)} />
          </I18nextProvider>
        ),
        okText: t('Update and send for review'),
        cancelText: t('Keep editing'),
      });
    },
    send: (listing, changes, version) =>
      updateListing({
        ...changes,
        id: listing.id,
        removedHighlightIds: removedHighlightIds(listing, changes),
        version,
        keepLive: keepLive.current,
      }).unwrap(),
  };
}
