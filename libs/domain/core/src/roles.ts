export const ROLE = { admin: 1, developer: 3, agency: 4, agent: 5 } as const;

export type RoleName = keyof typeof ROLE;
export type RoleId = (typeof ROLE)[RoleName];

export const ROLE_TITLES: Record<RoleId, string> = {
  [ROLE.admin]: 'Admin',
  [ROLE.developer]: 'Property Developer',
  [ROLE.agency]: 'Real Estate Agency',
  [ROLE.agent]: 'Real Estate Agent',
};
