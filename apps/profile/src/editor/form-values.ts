import type { Profile, ProfileInput } from '@agent-panel/validation/agents';

export function formValuesOf(profile: Profile): ProfileInput {
  return {
    ...profile,
    nationality: profile.nationality?.id ?? null,
    areas: profile.areas.map(({ id }) => id),
    languages: profile.languages.map(({ id }) => id),
  };
}

/** Only what was edited is sent, so a change made elsewhere meanwhile is kept. An emptied field is null. */
export function changedValues(before: ProfileInput, after: ProfileInput): ProfileInput {
  return Object.fromEntries(
    Object.entries(after)
      .map(
        ([name, value]) =>
          [name as keyof ProfileInput, value === '' ? null : (value ?? null)] as const,
      )
      .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name])),
  );
}
