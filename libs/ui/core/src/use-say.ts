import { inWords, type Message } from '@agent-panel/domain/core';
import { useTranslation } from 'react-i18next';

/** As `t`, for a message that a shared rule or reader has made. */
export function useSay(): (message: Message) => string {
  const { i18n } = useTranslation();
  const lookUp = (text: string): string =>
    i18n.getResource(i18n.language, 'translation', text) ?? text;
  return (message) => inWords(message, lookUp);
}
