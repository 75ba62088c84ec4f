import type { Language } from '@agent-panel/domain/core';
import { useReconnect } from '@agent-panel/remote-kit';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { events } from '../host/events';
import { useSaveProfileMutation } from '../workspace/shell-api';
import { applyLanguage, markLanguageSaved, unsavedLanguage } from './language-preference';

/** A catalogue that does not arrive is fetched again when the network returns. */
const tryLanguage = (language: Language): void =>
  void applyLanguage(language).catch(() => undefined);

/** Shows the profile's language, unless another was chosen at the switch: that one is saved to it. */
export function useProfileLanguage(saved: Language | undefined): void {
  const chosen = unsavedLanguage.use();
  const [saveProfile] = useSaveProfileMutation();
  const shown = useTranslation().i18n.language;
  const wanted = chosen ?? saved;

  useReconnect(wanted !== undefined && wanted !== shown, () => wanted && tryLanguage(wanted));

  useEffect(() => {
    if (!saved) return;
    if (!chosen) return tryLanguage(saved);
    if (chosen === saved) return markLanguageSaved();
    void saveProfile({ languagePreference: chosen }).then(
      ({ error }) => error ?? events.emit('profile.changed'),
    );
  }, [saved, chosen, saveProfile]);
}
