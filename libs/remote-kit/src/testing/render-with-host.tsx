import { ANONYMOUS } from '@agent-panel/api-client';
import { render } from '@testing-library/react';
import { App } from 'antd';
import { I18nextProvider } from 'react-i18next';
import { HostContext } from '../host-context';
import { createTranslator } from '../translator';

/** Renders a component of a remote as the shell would, for a signed-in agent. The host's functions are spies. */
export function renderWithHost(element, overrides = {}) {
  const host = {
    session: {
      profile: { id: 1, role: 5, agencyId: null, developerId: null },
      credentials: ANONYMOUS,
    },
    navigation: {
      params: {},
      setParams: jest.fn(),
      hasSection: () => true,
      openSection: jest.fn(),
      openPath: jest.fn(),
    },
    config: { demo: false, tiles: null },
    language: 'en',
    events: { emit: jest.fn(), on: () => () => undefined },
    guardLeave: jest.fn(() => () => undefined),
    renderSlot: (_name, _props, fallback) => fallback,
    ...overrides,
  };
  const translator = createTranslator();
  const wrapper = ({ children }) => (
    <App>
      <HostContext value={host}>
        <I18nextProvider i18n={translator.i18n}>{children}</I18nextProvider>
      </HostContext>
    </App>
  );
  return { host, ...render(element, { wrapper }) };
}
