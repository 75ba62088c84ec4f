import { ANONYMOUS } from '@agent-panel/api-client';
import { grantsOf, ROLE } from '@agent-panel/domain/core';

/** The host of a signed-in agent. Its functions are spies. */
export function fakeHost(overrides = {}) {
  return {
    session: {
      profile: { id: 1, role: 5, agencyId: null, developerId: null },
      // A store lasts as long as this object, so each test gets its own.
      credentials: { ...ANONYMOUS },
    },
    grants: grantsOf({ id: 1, roleId: overrides.session?.profile?.role ?? ROLE.agent }),
    firmId: null,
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
    hasSlot: () => false,
    renderSlot: (_name, _props, fallback) => fallback,
    ...overrides,
  };
}
