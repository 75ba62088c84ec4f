import { FIRM_ROLES, type FirmRole } from '@agent-panel/domain/core';
import { useTranslation } from 'react-i18next';

export const ROLE_LABELS: Record<FirmRole, string> = {
  agent: 'Agent',
  coordinator: 'Coordinator',
  manager: 'Manager',
  accountant: 'Accountant',
};

export function useRoleOptions(): { value: FirmRole; label: string }[] {
  const { t } = useTranslation();
  return FIRM_ROLES.map((value) => ({ value, label: t(ROLE_LABELS[value]) }));
}
