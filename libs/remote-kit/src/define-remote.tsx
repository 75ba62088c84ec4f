import { useEffect, type ComponentType } from 'react';
import { I18nextProvider } from 'react-i18next';
import type { MountProps, RemoteModule, SlotName, Slots } from './contract';
import { HostContext } from './host-context';
import { createStoreProvider, type StoreOptions } from './store-provider';
import { createTranslator } from './translator';

interface RemoteOptions<Tag extends string> extends StoreOptions<Tag> {
  /** A public page gets its path's parameters as props. */
  views?: Record<string, ComponentType<Record<string, string | undefined>>>;
  slots?: { [Name in SlotName]?: ComponentType<Slots[Name]> };
}

/** Builds a remote's exposed module: each view and slot gets the host, the app's store and its translator. */
export function defineRemote<Tag extends string = never>({
  views = {},
  slots = {},
  ...store
}: RemoteOptions<Tag>): RemoteModule {
  const StoreProvider = createStoreProvider(store);
  const translator = createTranslator();

  function mountable(Part: ComponentType<object>): ComponentType<MountProps> {
    return function Mounted({ host, props }) {
      useEffect(() => void translator.changeLanguage(host.language), [host.language]);
      return (
        <HostContext value={host}>
          <I18nextProvider i18n={translator}>
            <StoreProvider>
              <Part {...props} />
            </StoreProvider>
          </I18nextProvider>
        </HostContext>
      );
    };
  }

  const mountAll = (parts: object): RemoteModule['views'] =>
    Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, mountable(part)]));

  return { views: mountAll(views), slots: mountAll(slots) };
}
