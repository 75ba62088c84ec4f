import { AREAS } from '../areas';
import { profileOptionNames } from '../profile-options';
import type { Catalogue } from '../translation';
import texts from './ar.json' with { type: 'json' };

const arabic: Catalogue = {
  ...profileOptionNames('ar'),
  ...Object.fromEntries(AREAS.map(({ name, arabicName }) => [name, arabicName])),
  ...texts,
};

export default arabic;
