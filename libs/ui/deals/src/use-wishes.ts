import { findArea, findReference } from '@agent-panel/domain/core';
import type { MatchReason, Requirement } from '@agent-panel/domain/deals';
import { useBriefFormat } from '@agent-panel/ui/listings';
import { useTranslation } from 'react-i18next';
import { useAed } from './use-aed';

/** Each wish of a requirement in a few words. One that was not made is empty. The caller loads the added places. */
export function useWishes(): (wanted: Requirement) => Record<MatchReason, string> {
  const { t } = useTranslation();
  const aed = useAed();
  const { beds } = useBriefFormat();

  function range(low: number | null, high: number | null, say: (value: number) => string): string {
    if (low === null) return high === null ? '' : t('Up to {{most}}', { most: say(high) });
    if (high === null) return t('{{least}} or more', { least: say(low) });
    return low === high
      ? say(low)
      : t('{{least}} to {{most}}', { least: say(low), most: say(high) });
  }
  const names = (items: ({ name: string } | null | undefined)[]): string =>
    items.flatMap((item) => (item ? t(item.name) : [])).join(' / ');

  return ({ minBudget, maxBudget, minBeds, maxBeds, categoryIds, areaIds }) => ({
    budget: range(minBudget, maxBudget, aed),
    beds: range(minBeds, maxBeds, beds),
    type: names(categoryIds.map((id) => findReference('propertyCategories', id))),
    area: names(areaIds.map(findArea)),
  });
}
