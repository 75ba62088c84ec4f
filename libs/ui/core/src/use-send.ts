import { failureOf } from '@agent-panel/api-client';
import { App } from 'antd';
import { useTranslation } from 'react-i18next';

type Send = (change: Promise<{ error?: unknown }>, success: string) => Promise<void>;

/** Says how a change of one control ended. */
export function useSend(): Send {
  const { t } = useTranslation();
  const { message } = App.useApp();
  return async (change, success) => {
    const { error } = await change;
    if (error) void message.error(t(failureOf(error).message));
    else void message.success(success);
  };
}
