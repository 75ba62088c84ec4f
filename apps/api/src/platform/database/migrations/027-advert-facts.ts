import type { Migration } from '../migration';

export const advertFacts: Migration = async () => {};
