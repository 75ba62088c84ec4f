import { ROLE, ROLE_TITLES, type RoleId } from '@agent-panel/domain/core';
import { useTranslation } from 'react-i18next';

export function useRoleOptions(): { value: RoleId; label: string }[] {
  const { t } = useTranslation();
  return [ROLE.agent, ROLE.agency, ROLE.developer, ROLE.admin].map((value) => ({
    value,
    label: t(ROLE_TITLES[value]),
  }));
}
