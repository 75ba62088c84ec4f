import { NATIONALITIES, REFERENCE_LISTS, SPOKEN_LANGUAGES } from '@agent-panel/domain/core';

export const NATIONALITY_OPTIONS = NATIONALITIES.map(({ id, name }) => ({ id, nationality: name }));
export const AREA_OPTIONS = REFERENCE_LISTS.areas.map(({ id, name }) => ({
  id,
  serviceArea: name,
}));
export const LANGUAGE_OPTIONS = SPOKEN_LANGUAGES.map(({ id, name }) => ({ id, language: name }));

/** The options that a JSON column names, in the order in which they were chosen. */
export function chosenOptions<Option extends { id: number }>(
  options: Option[],
  ids: string | null,
): Option[] {
  return (JSON.parse(ids ?? '[]') as number[]).flatMap((chosen) =>
    options.filter(({ id }) => id === chosen),
  );
}
