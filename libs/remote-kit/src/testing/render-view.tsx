import { render } from '@testing-library/react';
import { App, ConfigProvider } from 'antd';
import { useState } from 'react';
import { fakeHost } from './fake-host';

const given = (params) =>
  Object.fromEntries(
    Object.entries(params)
      .filter(([, value]) => value !== undefined && value !== '')
      .map(([name, value]) => [name, String(value)]),
  );

/**
 * Mounts a view or slot of a remote's exposed module, with its real store. `host.navigation.params`
 * follows `setParams`, as the address would.
 */
export function renderView(View, { params = {}, props = {}, ...overrides } = {}) {
  const host = fakeHost(overrides);
  host.navigation.params = given(params);

  function Shell() {
    const [shown, setShown] = useState(host);
    host.navigation.setParams.mockImplementation((changes) => {
      host.navigation.params = given({ ...host.navigation.params, ...changes });
      setShown({ ...host, navigation: { ...host.navigation } });
    });
    return (
      <ConfigProvider theme={{ zeroRuntime: true, token: { motion: false } }}>
        <App>
          <View host={shown} props={props} />
        </App>
      </ConfigProvider>
    );
  }
  return { host, ...render(<Shell />) };
}
