import { distanceKm, foldForSearch, fromAreas, type Coordinates } from '@agent-panel/domain/core';
import type { Place } from '@agent-panel/validation/core';
import towns from '../../generated/towns.json' with { type: 'json' };

export const MAX_RESULTS = 5;

/** Further than this from every known place, a pin gets no name. */
const MAX_REVERSE_KM = 15;
/** Within this of a community's centre, its name is preferred to a nearer town's. */
const COMMUNITY_RADIUS_KM = 2;

interface Entry {
  place: Place;
  names: string[];
}

const searchKey = (text: string): string =>
  foldForSearch(text)
    .replace(/'/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

function entry(place: Omit<Place, 'address'>, otherNames: string[] = []): Entry {
  const { name, emirate } = place;
  return {
    place: { ...place, address: name === emirate ? name : `${name}, ${emirate}` },
    names: [name, ...otherNames].map(searchKey),
  };
}

const entries = fromAreas((areas) => {
  const communities = areas.map(({ id, arabicName, shortForms, ...area }) =>
    entry({ ...area, areaId: id }, [arabicName, ...shortForms]),
  );
  const communityNames = new Set(communities.flatMap(({ names }) => names));
  const others = towns
    .filter(({ name }) => !communityNames.has(searchKey(name)))
    .map((town) => entry({ ...town, areaId: null }));
  return { communities, all: [...communities, ...others] };
});

/** Lower is better; -1 is no match. */
function rank({ names, place }: Entry, text: string): number {
  const words = [...names, searchKey(place.emirate ?? '')].flatMap((name) => name.split(' '));
  return [
    names.includes(text),
    names.some((name) => name.startsWith(text)),
    names.some((name) => name.includes(text)),
    text.split(' ').every((typed) => words.some((word) => word.startsWith(typed))),
  ].indexOf(true);
}

export function searchPlaces(query: string): Place[] {
  const text = searchKey(query);
  if (!text) return [];
  return entries()
    .all.map((candidate) => ({ place: candidate.place, rank: rank(candidate, text) }))
    .filter((match) => match.rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_RESULTS)
    .map(({ place }) => place);
}

function nearest(among: Entry[], point: Coordinates, withinKm: number): Place | undefined {
  return among
    .map(({ place }) => ({ place, km: distanceKm(point, place) }))
    .filter(({ km }) => km <= withinKm)
    .sort((a, b) => a.km - b.km)[0]?.place;
}

export function placeAt(point: Coordinates): Place | null {
  return (
    nearest(entries().communities, point, COMMUNITY_RADIUS_KM) ??
    nearest(entries().all, point, MAX_REVERSE_KM) ??
    null
  );
}
