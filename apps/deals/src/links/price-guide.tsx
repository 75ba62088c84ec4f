import { isRental } from '@agent-panel/domain/listings';
import { useFormat } from '@agent-panel/ui/core';
import { TitledBox, recordStyles as styles } from '@agent-panel/ui/deals';
import { usePricePerSqft } from '@agent-panel/ui/listings';
import type { OwnerReport } from '@agent-panel/validation/deals';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  title: string;
  homes: OwnerReport['priceGuide']['won'];
  say(perSqft: number): string;
}

function Comparables({ title, homes, say }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (homes.length === 0) return null;
  const prices = homes.map(({ perSqft }) => perSqft);
  const [low, high] = [Math.min(...prices), Math.max(...prices)];
  const range =
    say(low) === say(high)
      ? say(high)
      : t('{{low}} to {{high}}', { low: format.money(low), high: say(high) });

  return (
    <section aria-label={title}>
      <strong>
        {title} ({format.number(homes.length)}): {range}
      </strong>
      <ul className={styles.rows}>
        {homes.map(({ on, area, beds, size, perSqft }, index) => (
          <li key={index}>
            <span className={styles.words}>
              {[
                t(area),
                beds === 0 ? t('Studio') : beds && t('Bedrooms: {{beds}}', { beds }),
                t('{{area}} sqft', { area: format.number(size, 0) }),
              ]
                .filter(Boolean)
                .join(' · ')}
              <span className={styles.quiet}>{format.date(on)}</span>
            </span>
            {say(perSqft)}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PriceGuide({
  priceGuide,
  listing,
}: Pick<OwnerReport, 'priceGuide' | 'listing'>): ReactNode {
  const { t } = useTranslation();
  const perSqftOf = usePricePerSqft();
  const { perSqft, asking, won } = priceGuide;
  const say = (amount: number): string =>
    perSqftOf(amount, isRental(listing.saleType?.id) ? 'year' : null);

  return (
    <TitledBox title={t('Price guide')}>
      {perSqft !== null && <strong>{t('Yours: {{price}}', { price: say(perSqft) })}</strong>}
      <Comparables title={t('Deals that we closed')} homes={won} say={say} />
      <Comparables title={t('Our asking prices')} homes={asking} say={say} />
      <p className={styles.quiet}>
        {won.length + asking.length === 0
          ? t('We have too few similar properties nearby to give a range.')
          : t(
              'Our newest properties of this kind and size nearby. This is a guide, not a valuation.',
            )}
      </p>
    </TitledBox>
  );
}
