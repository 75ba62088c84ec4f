import type { RoleId } from '@agent-panel/domain/core';
import type { ParamChanges } from '@agent-panel/remote-kit';
import type { Release, Section } from '@agent-panel/validation/core';

export interface MenuSection extends Section {
  release: Release;
}

/** Stands for the agent's overview, which is the shell's own, among the ids of sections. */
export const OVERVIEW = '';

const isOffered = (section: Section, role: RoleId, grants: string[]): boolean =>
  grants.some((grant) => section.grants?.includes(grant)) || Boolean(section.roles?.includes(role));

/** The sections that the live releases offer to an account, in menu order. */
export function sectionsFor(
  releases: Release[],
  role: RoleId | undefined,
  grants: string[] = [],
): MenuSection[] {
  return releases
    .flatMap((release) => release.sections.map((section) => ({ ...section, release })))
    .filter((section) => role !== undefined && isOffered(section, role, grants))
    .sort((a, b) => a.order - b.order);
}

export function queryString(params: ParamChanges): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== '');
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query && `?${query}`;
}

export const withChanges = (search: string, changes: ParamChanges): string =>
  queryString({ ...Object.fromEntries(new URLSearchParams(search)), ...changes });

/** A link to a section that has become part of another leads there. Any other address stays. */
export function presentAddress(search: string, sections: Section[]): string {
  const asked = new URLSearchParams(search).get('section') ?? '';
  if (sections.some(({ id }) => id === asked)) return search;
  const heir = sections.find(({ formerIds = {} }) => Object.hasOwn(formerIds, asked));
  return heir ? withChanges(search, { section: heir.id, ...heir.formerIds?.[asked] }) : search;
}

/** What a view gets of a query string. */
export function paramsOf(search: string): Record<string, string> {
  const params = new URLSearchParams(search);
  params.delete('section');
  return Object.fromEntries(params);
}
