import { useFormat } from '@agent-panel/ui/core';
import { ListingSection, PaymentPlanTable } from '@agent-panel/ui/listings';
import type { PublicProject } from '@agent-panel/validation/marketplace';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function BuyersPlan({
  buyersPlan,
  amount,
}: Pick<PublicProject, 'buyersPlan' | 'amount'>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (buyersPlan.length === 0) return null;

  const paymentMilestones = buyersPlan.map(({ name, percent, months, dueOn }) => ({
    name,
    pct: percent,
    description: months
      ? t('Months after booking: {{months}}', { months })
      : dueOn && format.date(dueOn),
    paymentSchedule: [],
  }));
  const name = amount ? t('At the starting price') : '';
  return (
    <ListingSection title={t('Payment plan')}>
      <PaymentPlanTable
        plan={{ name, paymentMilestones, resaleAvailablePCT: null, note: null }}
        price={amount}
      />
    </ListingSection>
  );
}
