import type { Path } from 'react-router-dom';
import { PATHS } from '../paths';

const NO_AGENT_ID = { notice: 'Agent ID not found. Please log in again.' };

/** The original panel's screens that had words of their own for a lost sign-in. */
const BY_SECTION: Record<string, { notice: string; path?: string } | undefined> = {
  'admin-reviewed': NO_AGENT_ID,
  'developer-reviewed': NO_AGENT_ID,
  agency: {
    notice: 'Unable to retrieve agent information. Please log in again.',
    path: PATHS.signIn,
  },
};

/** Where someone at this address of the workspace signs in, and what they are told if they had been. */
export function wayBack(
  { pathname, search }: Path,
  wasSignedIn: boolean,
): { path: string; notice?: string } {
  if (pathname === PATHS.desk) return { path: PATHS.signIn };
  const section = new URLSearchParams(search).get('section') ?? '';
  return { path: PATHS.agentSignIn, ...(wasSignedIn && BY_SECTION[section]) };
}
