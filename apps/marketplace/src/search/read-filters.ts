import { publicFilters, type PublicFilters } from '@agent-panel/validation/marketplace';

/** The filters in the address. One that makes no sense is dropped, and the others hold. */
export function readFilters(params: Readonly<Record<string, string>>): PublicFilters {
  const usable = Object.entries(params).filter(
    ([name, value]) => value.trim() && publicFilters.safeParse({ [name]: value }).success,
  );
  return publicFilters.parse(Object.fromEntries(usable));
}
