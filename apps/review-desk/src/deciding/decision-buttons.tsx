import { DecisionButton } from '@agent-panel/ui/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  isBusy: boolean;
  /** Each is false for a decision that is not open to this reviewer. */
  onApprove: (() => void) | false;
  onReject: (() => void) | false;
}

export function DecisionButtons({ isBusy, onApprove, onReject }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {onReject && (
        <DecisionButton danger disabled={isBusy} onClick={onReject}>
          {t('Reject')}
        </DecisionButton>
      )}
      {onApprove && (
        <DecisionButton type="primary" disabled={isBusy} onClick={onApprove}>
          {t('Approve')}
        </DecisionButton>
      )}
    </>
  );
}
