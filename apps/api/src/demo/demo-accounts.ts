import { ROLE } from '@agent-panel/domain/core';

export const DEMO_ACCOUNTS = {
  agent: { email: 'agent@example.com', name: 'Demo Agent', roleId: ROLE.agent },
  agent2: { email: 'agent2@example.com', name: 'Second Demo Agent', roleId: ROLE.agent },
  admin: { email: 'admin@example.com', name: 'Demo Admin', roleId: ROLE.admin },
  developer: { email: 'developer@example.com', name: 'Demo Developments', roleId: ROLE.developer },
  agency: { email: 'agency@example.com', name: 'Demo Realty', roleId: ROLE.agency },
  manager: { email: 'manager@example.com', name: 'Demo Manager', roleId: ROLE.agent },
  coordinator: { email: 'coordinator@example.com', name: 'Demo Coordinator', roleId: ROLE.agent },
  accountant: { email: 'accountant@example.com', name: 'Demo Accountant', roleId: ROLE.agent },
};

export type DemoAccount = keyof typeof DEMO_ACCOUNTS;
