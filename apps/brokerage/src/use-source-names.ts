import { PORTAL_LABELS, SOURCE_LABELS } from '@agent-panel/ui/leads';
import { useTranslation } from 'react-i18next';
import { useSourcesQuery } from './brokerage-api';

/** The name of each source and portal, by what a lead stores. */
export function useSourceNames(): Map<string, string> {
  const { t } = useTranslation();
  const own = useSourcesQuery(undefined).data?.sources ?? [];
  const builtIn = Object.entries({ ...SOURCE_LABELS, ...PORTAL_LABELS });
  return new Map([
    ...builtIn.map(([value, label]) => [value, t(label)] as const),
    ...own.map((name) => [name, name] as const),
  ]);
}
