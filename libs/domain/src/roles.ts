export const ROLE = { admin: 1, developer: 3, agency: 4, agent: 5 } as const;

export type RoleName = keyof typeof ROLE;
export type RoleId = (typeof ROLE)[RoleName];
