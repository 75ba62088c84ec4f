import { LEAD_HEATS, LEAD_PROGRESS } from '@agent-panel/domain/leads';
import { RowButton, useAction } from '@agent-panel/ui/core';
import type { ListedInquiry } from '@agent-panel/validation/leads';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeInquiryMutation } from './inquiries-api';
import styles from './inquiries.module.css';
import { HEAT_LABELS, PROGRESS_LABELS } from './lead-marks';

/** How far the lead has come, and how warm its agent finds it. A second press clears the heat. */
export function LeadStanding({ inquiry }: { inquiry: ListedInquiry }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [changeInquiry] = useChangeInquiryMutation();
  const reached = LEAD_PROGRESS.findIndex((step) => step === inquiry.progress);

  return (
    <>
      <ol className={styles.progress} aria-label={t('Progress')}>
        {LEAD_PROGRESS.map((step, index) => (
          <li
            key={step}
            data-reached={index <= reached}
            aria-current={index === reached ? 'step' : undefined}
          >
            {t(PROGRESS_LABELS[step])}
          </li>
        ))}
      </ol>
      <Flex role="group" gap="small" aria-label={t('Heat')}>
        {LEAD_HEATS.map((heat) => {
          const isOn = heat === inquiry.heat;
          return (
            <RowButton
              key={heat}
              isSmall
              className={styles.heat}
              isPrimary={isOn}
              aria-pressed={isOn}
              onClick={() =>
                act(() => changeInquiry({ inquiry, change: { heat: isOn ? null : heat } }))
              }
            >
              {t(HEAT_LABELS[heat])}
            </RowButton>
          );
        })}
      </Flex>
    </>
  );
}
