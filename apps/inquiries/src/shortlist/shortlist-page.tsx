import { CardGrid, EmptyState, PageHeader } from '@agent-panel/ui/core';
import { LinkPage, useLinkToken, recordStyles as styles } from '@agent-panel/ui/deals';
import { PropertyCard } from '@agent-panel/ui/listings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useShownShortlistQuery } from './shortlist-api';
import { MarkButtons } from './mark-buttons';

export function ShortlistPage(): ReactNode {
  const { t } = useTranslation();
  const token = useLinkToken();
  const query = useShownShortlistQuery(token);
  return (
    <LinkPage title={t('Picked for you')} query={query}>
      {({ note, items }) => (
        <>
          <div>
            <PageHeader
              title={t('Picked for you')}
              description={t('Say which you like. Your agent sees your answers.')}
            />
            {note && (
              <p className={styles.said}>
                <bdi>{note}</bdi>
              </p>
            )}
          </div>
          {items.length === 0 && (
            <EmptyState title={t('These properties are no longer on the site')} />
          )}
          <CardGrid>
            {items.map((item) => (
              <PropertyCard
                key={item.listing.id}
                listing={item.listing}
                showReview={false}
                link={{ href: `/property/${item.listing.id}` }}
                note={<MarkButtons token={token} item={item} />}
              />
            ))}
          </CardGrid>
        </>
      )}
    </LinkPage>
  );
}
