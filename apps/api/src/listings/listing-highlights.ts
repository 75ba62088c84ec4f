import { MAX_HIGHLIGHTS, type HighlightInput } from '@agent-panel/validation';
import { badField } from '../http/http-error';
import type { StoredHighlight } from './estate-columns';

/**
 * Saved and inherited highlights are read-only, and a client sends them back with the rest:
 * the result is the saved ones as they were, then the new ones.
 */
export function addHighlights(
  sent: HighlightInput[],
  savedJson = '[]',
  inheritedJson = '[]',
): string {
  const saved = JSON.parse(savedJson) as StoredHighlight[];
  const known = [...saved, ...(JSON.parse(inheritedJson) as StoredHighlight[])];
  const isKnown = ({ id, label, latitude, longitude }: HighlightInput): boolean =>
    known.some(
      (other) =>
        other.id === id ||
        (other.label === label && other.latitude === latitude && other.longitude === longitude),
    );

  const lastId = Math.max(0, ...known.map(({ id }) => id));
  const added = sent
    .filter((highlight) => !highlight.isFromProject && !isKnown(highlight))
    .map(({ label, latitude, longitude, highlightsType }, index) => ({
      id: lastId + index + 1,
      label,
      latitude,
      longitude,
      typeId: highlightsType.id,
    }));

  if (saved.length + added.length > MAX_HIGHLIGHTS) {
    throw badField(
      'locationHighlights',
      `A property can have at most ${MAX_HIGHLIGHTS} location highlights.`,
    );
  }
  return JSON.stringify([...saved, ...added]);
}
