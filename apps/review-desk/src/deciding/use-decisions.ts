import { failureOf } from '@agent-panel/api-client';
import { toast } from '@agent-panel/ui/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

export interface Refusal {
  name: string;
  message: string;
  /** Names the decision that failed. */
  title?: string;
}

export interface Decisions<Item> {
  isBusy: boolean;
  /** What the last decision could not do, such as an item that another reviewer got to first. */
  refusals: Refusal[];
  dismiss(): void;
  /** Sends one call per item, as the reviewer saw it. Resolves to whether all of them went through. */
  decide(
    items: Item[],
    send: (item: Item) => Promise<unknown>,
    success: (count: number) => string,
    failure?: string,
  ): Promise<boolean>;
}

export function useDecisions<Item>(nameOf: (item: Item) => string): Decisions<Item> {
  const { t } = useTranslation();
  const [isBusy, setIsBusy] = useState(false);
  const [refusals, setRefusals] = useState<Refusal[]>([]);

  return {
    isBusy,
    refusals,
    dismiss: () => setRefusals([]),
    async decide(items, send, success, failure) {
      setIsBusy(true);
      setRefusals([]);
      const outcomes = await Promise.all(
        items.map((item) =>
          send(item).then(
            () => [],
            (error: unknown) => [
              { name: nameOf(item), message: t(failureOf(error).message), title: failure },
            ],
          ),
        ),
      );
      const refused = outcomes.flat();
      setRefusals(refused);
      setIsBusy(false);
      if (refused.length < items.length) toast.success(success(items.length - refused.length));
      return refused.length === 0;
    },
  };
}
