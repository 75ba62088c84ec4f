import type { ProjectInput } from '@agent-panel/validation/listings';
import { badField } from '../../platform/http/http-error';
import { estateContent, type EstateContent, type StoredHighlight } from '../estates';

/** Unlike a listing's, a project's highlights are replaced whole by each edit. */
export function projectContent(input: ProjectInput): EstateContent {
  const content = estateContent(input);
  if (content.description === null) throw badField('description', 'Description is required.');
  const highlights = input.locationHighlights.map(
    ({ label, latitude, longitude, highlightsType }, index): StoredHighlight => ({
      id: index + 1,
      label,
      latitude,
      longitude,
      typeId: highlightsType.id,
    }),
  );
  return { ...content, highlights: JSON.stringify(highlights) };
}
