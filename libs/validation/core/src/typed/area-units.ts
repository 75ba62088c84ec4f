export const AREA_UNITS = ['sqft', 'sqm'] as const;

export type AreaUnit = (typeof AREA_UNITS)[number];

export const SQUARE_METRES = String.raw`sq\.? ?m(?:t?rs?|et(?:er|re)s?)?\.?|square met(?:er|re)s?|m2|متر مربع|م2`;
export const SQUARE_FEET = String.raw`sq\.? ?f(?:ee)?t\.?|square f(?:ee|oo)t|ft2|sf|قدم مربع|قدم2?`;
