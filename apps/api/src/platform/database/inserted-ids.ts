/** The ids that one insert returned, in the order of its rows. Ids count up, but are not returned in any stated order. */
export const insertedIds = (rows: { id: number }[]): number[] =>
  rows.map(({ id }) => id).sort((a, b) => a - b);
