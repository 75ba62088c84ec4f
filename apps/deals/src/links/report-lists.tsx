import { Tag, useFormat } from '@agent-panel/ui/core';
import { TitledBox, useAed, OUTCOMES, recordStyles as styles } from '@agent-panel/ui/deals';
import { usePrice } from '@agent-panel/ui/listings';
import type { OwnerReport } from '@agent-panel/validation/deals';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PARTY_LABELS } from '../board/stage-labels';

const STANDINGS = {
  offer: 'Open',
  agreed: 'Agreed',
  contract: 'At contract',
  won: 'Completed',
  lost: 'Did not go ahead',
};

interface Line {
  first: ReactNode;
  second?: string | null;
  tag?: ReactNode;
}

function Lines({ title, lines }: { title: string; lines: Line[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <TitledBox title={title}>
      {lines.length === 0 && <p className={styles.quiet}>{t('None so far.')}</p>}
      <ul className={styles.rows}>
        {lines.map(({ first, second, tag }, index) => (
          <li key={index}>
            <span className={styles.words}>
              <strong>{first}</strong>
              {second && <bdi className={styles.said}>{second}</bdi>}
            </span>
            {tag}
          </li>
        ))}
      </ul>
    </TitledBox>
  );
}

export function ReportViewings({ viewings }: Pick<OwnerReport, 'viewings'>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const lines = viewings.map(({ startsAt, outcome, feedback }) => ({
    first: format.dateTime(startsAt),
    second: feedback,
    tag: outcome ? (
      <Tag color={OUTCOMES[outcome].color}>{t(OUTCOMES[outcome].label)}</Tag>
    ) : (
      Date.parse(startsAt) > Date.now() && <Tag>{t('Booked')}</Tag>
    ),
  }));
  return <Lines title={t('Viewings')} lines={lines} />;
}

export function ReportOffers({ offers }: Pick<OwnerReport, 'offers'>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const aed = useAed();
  const lines = offers.map(({ amount, party, createdAt, deal }) => ({
    first: aed(amount),
    second: `${t(PARTY_LABELS[party])} · ${format.date(createdAt)}`,
    tag: deal && (
      <Tag>
        {t(STANDINGS[deal.stage])}
        {deal.price !== amount && ` · ${aed(deal.price)}`}
      </Tag>
    ),
  }));
  return <Lines title={t('Offers')} lines={lines} />;
}

export function ReportPrices({
  prices,
  listing,
}: Pick<OwnerReport, 'prices' | 'listing'>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const priceOf = usePrice();
  const lines = prices.map(({ at, amount }) => ({
    first: priceOf({ ...listing, amount }),
    second: format.date(at),
  }));
  return <Lines title={t('Price history')} lines={lines} />;
}
