import { useTranslation } from 'react-i18next';

/** A select's options, from a table of labels. */
export function useOptions<Value extends string>(
  labels: Record<Value, string>,
): { value: Value; label: string }[] {
  const { t } = useTranslation();
  return Object.entries<string>(labels).map(([value, label]) => ({
    value: value as Value,
    label: t(label),
  }));
}
