import { isUnlikelyPrice, type AskingPrice } from '@agent-panel/domain/listings';
import { useFormat } from '@agent-panel/ui/core';
import { App } from 'antd';
import { useTranslation } from 'react-i18next';

/** Resolves to whether the prices may be sent, after asking about any that has probably lost its thousands or its M. */
export function useConfirmPrices(): (prices: AskingPrice[]) => Promise<boolean> {
  const { t } = useTranslation();
  const { modal } = App.useApp();
  const format = useFormat();

  return async (prices) => {
    const unlikely = prices.find(isUnlikelyPrice);
    if (!unlikely) return true;
    return modal.confirm({
      title: t('Is the price only AED {{amount}}?', { amount: format.number(unlikely.amount) }),
      content: t('If more is meant, write it in full, or as in 2.5M or 95k.'),
      okText: t('Yes, it is right'),
      cancelText: t('Correct it'),
      focusable: { autoFocusButton: 'cancel' },
    });
  };
}
