import {
  translatorOf,
  LANGUAGES,
  loadCatalogue,
  type Language,
  type Translations,
  type Message,
} from '@agent-panel/domain/core';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyInstance, FastifyRequest } from 'fastify';

export type Translate = (message: Message) => string;

declare module 'fastify' {
  interface FastifyInstance {
    translators: Record<Language, Translate>;
  }
  interface FastifyRequest {
    /** A message in the language of the request's `Accept-Language`. */
    translate: Translate;
  }
}

/** `request.translate`, to hand to code that knows no request. */
export const translatorFor =
  (request: FastifyRequest): Translate =>
  (message) =>
    request.translate(message);

export async function registerLanguages(
  app: FastifyInstance,
  translations: Translations[],
): Promise<void> {
  const translators = await Promise.all(
    LANGUAGES.map(async (language) => [
      language,
      translatorOf(await loadCatalogue(translations, language)),
    ]),
  );
  app.decorate('translators', Object.fromEntries(translators));

  app.decorateRequest('translate', function (message: Message) {
    const withoutRegions = (this.headers['accept-language'] ?? '').replace(/-\w+/g, '');
    const language = negotiate(withoutRegions.toLowerCase(), [...LANGUAGES]) ?? 'en';
    return app.translators[language](message);
  });
}
