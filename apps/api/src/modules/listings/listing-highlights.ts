import { phrase } from '@agent-panel/domain/core';
import {
  MAX_HIGHLIGHTS,
  type HighlightInput,
  type ListingContent,
} from '@agent-panel/validation/listings';
import { badField } from '../../platform/http/http-error';
import type { StoredHighlight } from '../estates';

const isAmong = (
  others: StoredHighlight[],
  { label, latitude, longitude }: HighlightInput,
): boolean =>
  others.some(
    (other) =>
      other.label === label && other.latitude === latitude && other.longitude === longitude,
  );

const stored = (
  id: number,
  { label, latitude, longitude, highlightsType }: HighlightInput,
): StoredHighlight => ({
  id,
  label,
  latitude,
  longitude,
  typeId: highlightsType.id,
});

/**
 * A client sends back saved and inherited highlights with the new ones, or the new ones alone. So a
 * saved one is corrected by its id, and stays unless `removedHighlightIds` names it.
 */
export function mergeHighlights(
  { locationHighlights, removedHighlightIds = [] }: ListingContent,
  savedJson = '[]',
  inheritedJson = '[]',
): string {
  const saved = JSON.parse(savedJson) as StoredHighlight[];
  const inherited = JSON.parse(inheritedJson) as StoredHighlight[];
  const known = [...saved, ...inherited];
  const sent = locationHighlights.filter(
    (each) => !each.isFromProject && !isAmong(inherited, each),
  );

  const kept = saved
    .filter(({ id }) => !removedHighlightIds.includes(id))
    .map((highlight) => {
      const corrected = sent.find(({ id }) => id === highlight.id);
      return corrected ? stored(highlight.id, corrected) : highlight;
    });
  const lastId = Math.max(0, ...known.map(({ id }) => id));
  const added = sent
    .filter((each) => !known.some(({ id }) => id === each.id) && !isAmong(kept, each))
    .map((each, index) => stored(lastId + index + 1, each));

  if (kept.length + added.length > MAX_HIGHLIGHTS) {
    throw badField(
      'locationHighlights',
      phrase('A property can have at most {{limit}} location highlights.', {
        limit: MAX_HIGHLIGHTS,
      }),
    );
  }
  return JSON.stringify([...kept, ...added]);
}
