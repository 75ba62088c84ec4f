import { AREAS, type Area } from './areas';
import { positionOf, type Coordinates } from './distance';

/** What a site's admins have added to the built-in list. */
export interface AddedPlaces {
  areas: Omit<Area, 'arabicName' | 'shortForms'>[];
  spellings: { id: number; areaId: number; text: string }[];
}

let known = AREAS;
let added = new Map<number, Area>();
let learnt = JSON.stringify({ areas: [], spellings: [] });

/**
 * Schemas and readers look communities up without waiting, so each server, worker and app holds
 * the site's additions here once it has fetched them.
 */
export function learnPlaces({ areas, spellings }: AddedPlaces): void {
  const text = JSON.stringify({ areas, spellings });
  if (text === learnt) return;
  learnt = text;
  const own = areas.map((area): Area => ({ ...area, arabicName: area.name, shortForms: [] }));
  known = [...AREAS, ...own].map((area) => ({
    ...area,
    shortForms: [
      ...area.shortForms,
      ...spellings.filter(({ areaId }) => areaId === area.id).map((spelling) => spelling.text),
    ],
  }));
  added = new Map(known.slice(AREAS.length).map((area) => [area.id, area]));
}

export const knownAreas = (): Area[] => known;

export function findArea(id: number | null | undefined): Area | undefined {
  if (id == null) return undefined;
  return id <= AREAS.length ? known[id - 1] : added.get(id);
}

/** Its pin or, without one, the centre of its community. */
export function mapPositionOf(place: {
  latitude?: number | null;
  longitude?: number | null;
  area?: { id: number } | null;
}): { position: Coordinates; isApproximate: boolean } | null {
  const pin = positionOf(place);
  const position = pin ?? positionOf(findArea(place.area?.id) ?? {});
  return position && { position, isApproximate: !pin };
}

/** Something worked out from the communities, such as an index, and afresh when they change. */
export function fromAreas<Result>(build: (areas: Area[]) => Result): () => Result {
  let last: { areas: Area[]; result: Result } | undefined;
  return () => {
    if (last?.areas !== known) last = { areas: known, result: build(known) };
    return last.result;
  };
}
