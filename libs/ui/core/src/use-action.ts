import { failureOf, type ApiFailure } from '@agent-panel/api-client';
import { useTranslation } from 'react-i18next';
import { toast } from './toast';
import { useConfirm, type Question } from './use-confirm';

interface Options<Data> {
  /** Nothing is sent unless the user agrees to this. */
  ask?: Question | false;
  success?: string | ((data: Data) => string);
  /** Left out, a failure is said in the server's words. */
  failure?(failure: ApiFailure): string;
  onDone?(data: Data): void;
}

type Act = <Data>(
  send: () => Promise<{ data?: Data; error?: unknown }>,
  options?: Options<Data>,
) => Promise<boolean>;

/** Asks if need be, makes a change, and says how it ended. Resolves to whether it was stored. */
export function useAction(): Act {
  const { t } = useTranslation();
  const confirm = useConfirm();

  return async (send, { ask, success, failure, onDone } = {}) => {
    let isStored = false;
    async function run(): Promise<void> {
      const { data, error } = await send();
      if (error || data === undefined) {
        const cause = failureOf(error);
        return toast.error(failure?.(cause) ?? t(cause.message));
      }
      isStored = true;
      if (success) toast.success(typeof success === 'string' ? success : success(data));
      onDone?.(data);
    }
    await (ask ? confirm(ask, run) : run());
    return isStored;
  };
}
