import type { ReleaseOutcome, ReleaseRecord } from '@agent-panel/validation/core';
import type { ReleaseChange } from '../../modules/releases';

/** A command's options, as they were typed. */
export type Typed = Record<string, string | undefined>;

/** What a team can do to a site, whether over HTTP or on its database. */
export interface ReleaseSite {
  publishFolder(folder: string, about: Typed): Promise<ReleaseOutcome>;
  publishUrl(url: string, about: Typed): Promise<ReleaseOutcome>;
  list(remote?: string): Promise<ReleaseRecord[]>;
  change(action: ReleaseChange, remote: string, about: Typed): Promise<ReleaseOutcome>;
}
