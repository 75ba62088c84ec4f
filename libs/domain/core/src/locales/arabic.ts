import { AREAS, EMIRATES_IN_ARABIC } from '../areas';
import { profileOptionNames } from '../profile-options';
import type { Catalogue } from '../translation';
import texts from './ar.json' with { type: 'json' };

const arabic: Catalogue = {
  ...profileOptionNames('ar'),
  ...Object.fromEntries(AREAS.map(({ name, arabicName }) => [name, arabicName])),
  ...EMIRATES_IN_ARABIC,
  ...texts,
};

export default arabic;
