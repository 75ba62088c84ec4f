import { session } from './session';

/** The account whose browsing made the present history entry. Its address can name a client. */
export function entryOwner(): number | undefined {
  return (history.state as { owner?: number } | null)?.owner;
}

export function claimEntry(): void {
  const owner = session.getState().profile?.id;
  if (owner && !entryOwner()) history.replaceState({ ...history.state, owner }, '');
}

/** A link from outside is nobody's, and so anybody's. */
export const isOpenTo = (accountId: number, owner: number | undefined): boolean =>
  owner === undefined || owner === accountId;
