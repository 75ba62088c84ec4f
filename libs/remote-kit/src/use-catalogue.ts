import { useCallback, useEffect, useState } from 'react';
import type { Translator } from './translator';
import { useReconnect } from './use-reconnect';

/**
 * Whether there is text to show. If the language's catalogue does not arrive, the part works in the
 * language that it had, and turns when the network returns.
 */
export function useCatalogue(translator: Translator, language: string): boolean {
  const [state, setState] = useState<'loading' | 'loaded' | 'failed'>(
    translator.i18n.language === language ? 'loaded' : 'loading',
  );
  const load = useCallback(() => {
    translator.switchTo(language).then(
      () => setState('loaded'),
      () => setState('failed'),
    );
  }, [translator, language]);

  useEffect(load, [load]);
  useReconnect(state === 'failed', load);
  return state !== 'loading';
}
