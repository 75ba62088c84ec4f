import { render } from '@testing-library/react';
import { App } from 'antd';
import { I18nextProvider } from 'react-i18next';
import { HostContext } from '../host-context';
import { createTranslator } from '../translator';
import { fakeHost } from './fake-host';

/** Renders a component of a remote as the shell would, for a signed-in agent. */
export function renderWithHost(element, overrides = {}) {
  const host = fakeHost(overrides);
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
