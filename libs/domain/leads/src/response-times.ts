export interface ReceivedInquiry {
  createdAt: string;
  firstResponseAt: string | null;
}

export interface ResponseFigures {
  count: number;
  /** Of those that were answered. Null if none was. */
  medianResponseMinutes: number | null;
}

function median(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const lower = sorted[Math.ceil(sorted.length / 2) - 1];
  const upper = sorted[Math.floor(sorted.length / 2)];
  return lower === undefined || upper === undefined ? null : (lower + upper) / 2;
}

export function responseFigures(inquiries: ReceivedInquiry[]): ResponseFigures {
  const middle = median(
    inquiries.flatMap(({ createdAt, firstResponseAt }) =>
      firstResponseAt ? Date.parse(firstResponseAt) - Date.parse(createdAt) : [],
    ),
  );
  return {
    count: inquiries.length,
    medianResponseMinutes: middle === null ? null : Math.round(middle / 60_000),
  };
}
