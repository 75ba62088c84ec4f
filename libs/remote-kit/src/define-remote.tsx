import type { Translations } from '@agent-panel/domain/core';
import { IconProvider } from '@ant-design/icons';
import type { ComponentType } from 'react';
import { I18nextProvider } from 'react-i18next';
import type { MountProps, RemoteModule, SlotName, Slots } from './contract';
import { HostContext, SteadyHostContext, useSteadied } from './host-context';
import { createStoreProvider, type StoreOptions } from './store-provider';
import { createTranslator } from './translator';
import { useCatalogue } from './use-catalogue';

interface RemoteOptions<Tag extends string> extends StoreOptions<Tag> {
  /** A public page gets its path's parameters as props. */
  views?: Record<string, ComponentType<Record<string, string | undefined>>>;
  slots?: { [Name in SlotName]?: ComponentType<Slots[Name]> };
  /** The catalogues of the app, and of the libs whose text it shows. */
  translations?: Translations[];
}

/** The shell has the icons' styles. Each icon would otherwise search the page for them. */
const ICONS = { zeroRuntime: true };

/** Builds a remote's exposed module: each view and slot gets the host, the app's store and its translator. */
export function defineRemote<Tag extends string = never>({
  views = {},
  slots = {},
  translations,
  ...store
}: RemoteOptions<Tag>): RemoteModule {
  const StoreProvider = createStoreProvider(store);
  const translator = createTranslator(translations);
  // The shell loads remotes ahead of their use. Their text comes along, in case the network goes.
  translator.switchTo(document.documentElement.lang || 'en').catch(() => undefined);

  function mountable(Part: ComponentType<object>): ComponentType<MountProps> {
    return function Mounted({ host, props }) {
      const hasText = useCatalogue(translator, host.language);
      const steadyHost = useSteadied(host);
      if (!hasText) return null;
      return (
        <HostContext value={host}>
          <SteadyHostContext value={steadyHost}>
            <I18nextProvider i18n={translator.i18n}>
              <StoreProvider>
                <IconProvider value={ICONS}>
                  <Part {...props} />
                </IconProvider>
              </StoreProvider>
            </I18nextProvider>
          </SteadyHostContext>
        </HostContext>
      );
    };
  }

  const mountAll = (parts: object): RemoteModule['views'] =>
    Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, mountable(part)]));

  return { views: mountAll(views), slots: mountAll(slots) };
}
