import type { Migration } from '../migration';

export const places: Migration = async () => {};
