import { ROLE } from '@agent-panel/domain/core';
import { useSignedIn } from '@agent-panel/remote-kit';

/** A project's developer reads an inquiry and keeps notes on it. The rest is its agent's work. */
export const useWorksLeads = (): boolean => useSignedIn().role !== ROLE.developer;
