import { AREA_ROWS } from './area-rows';
import { FURTHER_AREA_ROWS } from './further-area-rows';

export interface Area {
  id: number;
  name: string;
  arabicName: string;
  emirate: string;
  latitude: number;
  longitude: number;
  shortForms: string[];
}

/** Those that are built in. `knownAreas` also has a site's own. */
export const AREAS: Area[] = [...AREA_ROWS, ...FURTHER_AREA_ROWS].map(
  ([name, arabicName, emirate, latitude, longitude, ...shortForms], index) => ({
    id: index + 1,
    name,
    arabicName,
    emirate,
    latitude,
    longitude,
    shortForms,
  }),
);

export const EMIRATES_IN_ARABIC = {
  'Abu Dhabi': 'أبوظبي',
  Ajman: 'عجمان',
  Dubai: 'دبي',
  Fujairah: 'الفجيرة',
  'Ras Al Khaimah': 'رأس الخيمة',
  Sharjah: 'الشارقة',
  'Umm Al Quwain': 'أم القيوين',
};

export const EMIRATES = Object.keys(EMIRATES_IN_ARABIC);
