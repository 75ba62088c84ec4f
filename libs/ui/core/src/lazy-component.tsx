import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LoadFailure } from './load-failure';

export type LazyComponent<Props> = ComponentType<Props> & { preload(): void };

/** Loads a component's code on first use. Unlike `React.lazy`, it does not remember a failure: it offers Retry. */
export function lazyComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  placeholder: ReactNode = null,
  frameFailure: (failure: ReactNode, props: Props) => ReactNode = (failure) => failure,
): LazyComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const remember = async (): Promise<void> => {
    Loaded = await load();
  };

  function Lazy(props: Props): ReactNode {
    const { t } = useTranslation();
    const [status, setStatus] = useState<'loading' | 'loaded' | 'failed'>(
      Loaded ? 'loaded' : 'loading',
    );

    useEffect(() => {
      if (status === 'loading')
        remember().then(
          () => setStatus('loaded'),
          () => setStatus('failed'),
        );
    }, [status]);

    if (status === 'failed') {
      return frameFailure(
        <LoadFailure
          title={t('This part could not be loaded')}
          description={t('Please check your connection and try again.')}
          onRetry={() => setStatus('loading')}
        />,
        props,
      );
    }
    return Loaded ? <Loaded {...props} /> : placeholder;
  }

  return Object.assign(Lazy, { preload: () => void remember().catch(() => undefined) });
}
