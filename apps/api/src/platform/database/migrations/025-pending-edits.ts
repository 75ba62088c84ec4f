import type { Migration } from '../migration';

export const pendingEdits: Migration = async () => {};
