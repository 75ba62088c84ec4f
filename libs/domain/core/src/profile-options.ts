import type { ReferenceItem } from './reference-lists';

// ISO codes. Ids are positions, and profiles store them: add at the end, never reorder or remove.
const COUNTRIES = `AE AD AF AG AL AM AO AR AT AU AZ BA BB BD BE BF BG BH BI BJ BN BO BR BS BT BW BY BZ
  CA CD CF CG CH CI CL CM CN CO CR CU CV CY CZ DE DJ DK DM DO DZ EC EE EG ER ES ET FI FJ FM FR GA GB
  GD GE GH GM GN GQ GR GT GW GY HK HN HR HT HU ID IE IL IN IQ IR IS IT JM JO JP KE KG KH KI KM KN KP
  KR KW KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MG MH MK ML MM MN MR MT MU MV MW MX MY MZ NA
  NE NG NI NL NO NP NR NZ OM PA PE PG PH PK PL PS PT PW PY QA RO RS RU RW SA SB SC SD SE SG SI SK SL
  SM SN SO SR SS ST SV SY SZ TD TG TH TJ TL TM TN TO TR TT TV TW TZ UA UG US UY UZ VA VC VE VN VU WS
  XK YE ZA ZM ZW`;

const LANGUAGES = `en ar hi ur ru zh fr de es it fa tr fil ml ta te bn pa gu mr kn si ne ps pt nl pl uk
  ro el sv da no fi cs hu bg sr he hy az kk uz ja ko id ms th vi sw am so af ku`;

function named(codes: string, type: 'region' | 'language', language = 'en'): ReferenceItem[] {
  const names = new Intl.DisplayNames(language, { type });
  return codes.split(/\s+/).map((code, index) => ({ id: index + 1, name: names.of(code) ?? code }));
}

export const NATIONALITIES = named(COUNTRIES, 'region');
export const SPOKEN_LANGUAGES = named(LANGUAGES, 'language');

/** Each nationality and spoken language in the given language, by its English name. */
export function profileOptionNames(language: string): Record<string, string> {
  const translated = [
    ...named(COUNTRIES, 'region', language),
    ...named(LANGUAGES, 'language', language),
  ];
  return Object.fromEntries(
    [...NATIONALITIES, ...SPOKEN_LANGUAGES].map(({ name }, index) => [
      name,
      translated[index]?.name ?? name,
    ]),
  );
}
