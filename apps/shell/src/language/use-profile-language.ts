import type { Language } from '@agent-panel/domain/core';
import { useEffect } from 'react';
import { events } from '../host/events';
import { useSaveProfileMutation } from '../workspace/shell-api';
import { applyLanguage, markLanguageSaved, unsavedLanguage } from './language-preference';

/** Shows the profile's language, unless another was chosen at the switch: that one is saved to it. */
export function useProfileLanguage(saved: Language | undefined): void {
  const chosen = unsavedLanguage.use();
  const [saveProfile] = useSaveProfileMutation();

  useEffect(() => {
    if (!saved) return;
    if (!chosen) return void applyLanguage(saved);
    if (chosen === saved) return markLanguageSaved();
    void saveProfile({ languagePreference: chosen }).then(
      ({ error }) => error ?? events.emit('profile.changed'),
    );
  }, [saved, chosen, saveProfile]);
}
