import { Button } from 'antd';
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
        <Button danger disabled={isBusy} onClick={onReject}>
          {t('Reject')}
        </Button>
      )}
      {onApprove && (
        <Button type="primary" disabled={isBusy} onClick={onApprove}>
          {t('Approve')}
        </Button>
      )}
    </>
  );
}
