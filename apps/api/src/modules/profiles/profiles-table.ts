import type { Profile, ProfileTextField } from '@agent-panel/validation/agents';
import type { Flag } from '../../platform/database/tables';

/** An account of any role gets its row at its first save. Null is "not given", or a preference's default. */
export interface ProfilesTable extends Record<ProfileTextField, string | null> {
  accountId: number;
  industryStartYear: number | null;
  nationalityId: number | null;
  /** JSON: `number[]`. */
  areaIds: string | null;
  /** JSON: `number[]`. */
  languageIds: string | null;
  languagePreference: Profile['languagePreference'] | null;
  propertyUpdates: Flag | null;
  pushNotifications: Flag | null;
  emailAlerts: Flag | null;
  dnd: Flag | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    profiles: ProfilesTable;
  }
}
