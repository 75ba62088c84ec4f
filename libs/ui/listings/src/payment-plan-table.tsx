import { isPriceOnRequest } from '@agent-panel/domain/listings';
import type { Listing } from '@agent-panel/validation/listings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './listing-details.module.css';
import { useFormat } from '@agent-panel/ui/core';

interface Props {
  plan: Listing['paymentPlans'][number];
  price: number;
}

export function PaymentPlanTable({ plan, price }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const hasPrice = !isPriceOnRequest(price);
  return (
    <div className={styles.plan}>
      <table>
        <caption>
          <bdi>{plan.name}</bdi>
        </caption>
        <thead>
          <tr>
            <th scope="col">{t('Milestone')}</th>
            <th scope="col">{t('Percentage')}</th>
            {hasPrice && <th scope="col">{t('Amount')}</th>}
          </tr>
        </thead>
        <tbody>
          {plan.paymentMilestones.map(({ name, pct, description, paymentSchedule }, row) => (
            <tr key={row}>
              <td>
                <bdi>{name}</bdi>
                {description && <small dir="auto">{description}</small>}
                {paymentSchedule.map((instalment, index) => (
                  <small key={index} dir="auto">
                    {[
                      instalment.name,
                      instalment.description,
                      instalment.pct && `${format.number(instalment.pct)}%`,
                      instalment.dueDate && format.date(instalment.dueDate),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </small>
                ))}
              </td>
              <td>{format.number(pct)}%</td>
              {hasPrice && <td>{format.money((price * pct) / 100)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {plan.resaleAvailablePCT !== null && (
        <p>{t('Can be resold once {{share}}% is paid.', { share: plan.resaleAvailablePCT })}</p>
      )}
      {plan.note && <p dir="auto">{plan.note}</p>}
    </div>
  );
}
