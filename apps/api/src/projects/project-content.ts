import type { ProjectInput } from '@agent-panel/validation';
import { badField } from '../http/http-error';
import type { StoredHighlight } from '../listings/estate-columns';
import { estateContent } from '../listings/estate-content';
import type { ProjectContent } from './projects-table';

/** Unlike a listing's, a project's highlights are replaced whole by each edit. */
export function projectContent(input: ProjectInput): ProjectContent {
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
