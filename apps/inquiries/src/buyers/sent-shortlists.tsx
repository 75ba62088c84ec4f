import { Tag, useFormat } from '@agent-panel/ui/core';
import { ShareLink, TitledBox, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Buyer, SentShortlist } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ViewingDialog } from '../viewings/viewing-dialog';
import { useEndShortlistMutation } from './buyers-api';

function Item({
  item,
  inquiryId,
}: {
  item: SentShortlist['items'][number];
  inquiryId: number;
}): ReactNode {
  const { t } = useTranslation();
  const [isBooking, setIsBooking] = useState(false);
  const { listingId, listingName, reaction, wantsViewing, awaitsBooking, comment } = item;
  return (
    <li>
      <span className={styles.words}>
        <bdi>{listingName}</bdi>
        {comment && <bdi className={styles.quiet}>{comment}</bdi>}
        <span className={styles.actions}>
          {reaction === 'liked' && <Tag color="success">{t('Liked')}</Tag>}
          {reaction === 'disliked' && <Tag color="error">{t('Did not like')}</Tag>}
          {awaitsBooking && <Tag color="warning">{t('Asked for a viewing')}</Tag>}
          {wantsViewing && !awaitsBooking && listingId !== null && <Tag>{t('Viewing booked')}</Tag>}
        </span>
      </span>
      {listingId !== null && (awaitsBooking || (!wantsViewing && reaction === 'liked')) && (
        <Button
          size="small"
          aria-label={t('Book a viewing of {{name}}', { name: listingName })}
          onClick={() => setIsBooking(true)}
        >
          {t('Book')}
        </Button>
      )}
      {isBooking && (
        <ViewingDialog
          known={{ inquiryId, listingId, listingName }}
          onClose={() => setIsBooking(false)}
        />
      )}
    </li>
  );
}

function Shortlist({ list, buyer }: { list: SentShortlist; buyer: Buyer }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [end] = useEndShortlistMutation();

  return (
    <TitledBox title={t('Shortlist of {{day}}', { day: format.date(list.createdAt) })}>
      <ul className={styles.rows}>
        {list.items.map((item, index) => (
          <Item key={index} item={item} inquiryId={buyer.inquiryId} />
        ))}
      </ul>
      {list.link ? (
        <ShareLink
          link={list.link}
          phone={buyer.phone}
          greeting={t('I picked these for you:')}
          end={() => end(list.id)}
        />
      ) : (
        <p className={styles.quiet}>{t('Its link no longer works.')}</p>
      )}
    </TitledBox>
  );
}

/** The latest, and any with a viewing still to book. The others on request. */
export function SentShortlists({ buyer }: { buyer: Buyer }): ReactNode {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll
    ? buyer.shortlists
    : buyer.shortlists.filter(
        ({ items }, index) => index === 0 || items.some((item) => item.awaitsBooking),
      );
  const earlier = buyer.shortlists.length - shown.length;
  return (
    <>
      {shown.map((list) => (
        <Shortlist key={list.id} list={list} buyer={buyer} />
      ))}
      {earlier > 0 && (
        <Button size="small" onClick={() => setShowsAll(true)}>
          {t('Earlier Shortlists ({{total}})', { total: earlier })}
        </Button>
      )}
    </>
  );
}
