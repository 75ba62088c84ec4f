import { failureOf } from '@agent-panel/api-client';
import { App } from 'antd';
import { useTranslation } from 'react-i18next';

type Attempt = <Answer>(
  call: { unwrap(): Promise<Answer> },
  success?: string,
) => Promise<Answer | undefined>;

/** Waits for a change, and says how it went. Gives its answer, or undefined if it failed. */
export function useAttempt(): Attempt {
  const { t } = useTranslation();
  const { message } = App.useApp();
  return async (call, success) => {
    try {
      const answer = await call.unwrap();
      if (success) void message.success(success);
      return answer;
    } catch (error) {
      void message.error(t(failureOf(error).message));
      return undefined;
    }
  };
}
