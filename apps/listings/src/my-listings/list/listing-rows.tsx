import { useFormat } from '@agent-panel/ui/core';
import { ListingBrief } from '@agent-panel/ui/listings';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { canChange } from '../firm/use-side';
import { AgentName } from '../firm/agent-name';
import styles from '../my-listings.module.css';
import { RowMenu } from './row-menu';
import { PendingTag, PermitTag, PriceButton, type ListProps, type RowProps } from './row-parts';

interface Props extends RowProps {
  isChosen: boolean;
  onChoose: ListProps['selection']['set'];
}

const Row = memo(function Row({ listing, isChosen, onChoose, onOpen }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <li>
      <ListingBrief listing={listing} price={<PriceButton listing={listing} onOpen={onOpen} />}>
        <div className={styles.tags}>
          <PendingTag listing={listing} />
          <PermitTag listing={listing} />
        </div>
        <span className={styles.quiet}>
          {t('Views {{views}} · Leads {{leads}} · Days {{days}}', {
            views: format.number(listing.viewCount),
            leads: format.number(listing.leadCount),
            days: format.number(listing.daysListed),
          })}
        </span>
        <AgentName listing={listing} />
      </ListingBrief>
      <div className={styles.controls}>
        <label>
          <input
            type="checkbox"
            aria-label={t('Select {{reference}}', { reference: listing.reference })}
            disabled={!canChange(listing)}
            checked={isChosen}
            onChange={({ target }) => onChoose([listing], target.checked)}
          />
        </label>
        <RowMenu listing={listing} onOpen={onOpen} />
      </div>
    </li>
  );
});

/** The list where a table has no room. */
export function ListingRows({ listings, selection, onOpen }: ListProps): ReactNode {
  return (
    <ul className={styles.rows}>
      {listings.map((listing) => (
        <Row
          key={listing.id}
          listing={listing}
          isChosen={selection.has(listing)}
          onChoose={selection.set}
          onOpen={onOpen}
        />
      ))}
    </ul>
  );
}
