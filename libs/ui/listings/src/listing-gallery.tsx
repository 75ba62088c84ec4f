import { thumbnailUrl } from '@agent-panel/domain/core';
import type { Listing } from '@agent-panel/validation/listings';
import { PlayCircleOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './listing-details.module.css';
import { Picture, Video } from '@agent-panel/ui/core';

export type GalleryListing = Pick<Listing, 'name' | 'mainImageURL' | 'propertyMedia'>;

const PRINTED_PHOTOS = 5;

type Item = Pick<Listing['propertyMedia'][number], 'url' | 'type' | 'description'>;

/** The main picture first, then the featured item, then the rest; each file once. */
function itemsOf({ mainImageURL, propertyMedia }: GalleryListing): Item[] {
  const items: Item[] = [
    ...(mainImageURL ? [{ url: mainImageURL, type: 'image' as const, description: null }] : []),
    ...propertyMedia.filter(({ isFeatured }) => isFeatured),
    ...propertyMedia,
  ];
  return [...new Map(items.map((item) => [item.url, item])).values()];
}

export function ListingGallery({ listing }: { listing: GalleryListing }): ReactNode {
  const { t } = useTranslation();
  const [chosenUrl, choose] = useState<string>();
  const items = itemsOf(listing);
  const shown = items.find(({ url }) => url === chosenUrl) ?? items[0];
  const photos = items.filter(({ type }) => type === 'image').slice(0, PRINTED_PHOTOS);
  const label = shown?.description ?? listing.name;

  return (
    <div className={styles.gallery}>
      <figure className={styles.figure}>
        {shown?.type === 'video' ? (
          <Video className={styles.stage} url={shown.url} label={label} />
        ) : (
          <Picture className={styles.stage} url={shown?.url} alt={label} size="full" />
        )}
        {shown?.description && <figcaption dir="auto">{shown.description}</figcaption>}
      </figure>
      <div className={styles.printed} aria-hidden>
        {photos.map(({ url }, index) => (
          <img key={url} src={index === 0 ? url : thumbnailUrl(url)} alt="" />
        ))}
      </div>
      {items.length > 1 && (
        <div className={styles.thumbnails} role="group" aria-label={t('Pictures and videos')}>
          {items.map(({ url, type }, index) => (
            <button
              key={url}
              type="button"
              aria-pressed={url === shown?.url}
              aria-label={t(type === 'video' ? 'Video {{number}}' : 'Picture {{number}}', {
                number: index + 1,
              })}
              onClick={() => choose(url)}
            >
              {type === 'video' ? (
                <PlayCircleOutlined aria-hidden />
              ) : (
                <img src={thumbnailUrl(url)} alt="" loading="lazy" />
              )}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
