/** Dubai keeps no summer time. */
const inDubai = (day: string, time: string): string =>
  new Date(`${day}T${time}+04:00`).toISOString();

/** The first moment of some days in Dubai, and the first moment after them. */
export const boundsOf = ({ from, to }: { from: string; to: string }): [string, string] => [
  inDubai(from, '00:00'),
  inDubai(to, '24:00'),
];
