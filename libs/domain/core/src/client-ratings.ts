export const STAR_LEVELS = [5, 4, 3, 2, 1];

export const CLIENT_REVIEW_SORTS = ['newest', 'oldest', 'highest', 'lowest'] as const;

export type ClientReviewSort = (typeof CLIENT_REVIEW_SORTS)[number];

const RECOMMENDS_FROM = 4;

export interface RatingSummary {
  total: number;
  /** To one decimal; 0 without reviews. */
  average: number;
  recommendPercent: number;
  stars: { stars: number; count: number }[];
}

/** The bar that a rating is charted in, and the filter that finds it. */
export function starsOf(rating: number): number {
  return Math.round(rating);
}

export function summariseRatings(groups: { rating: number; count: number }[]): RatingSummary {
  const countWhere = (test: (stars: number) => boolean): number =>
    groups.reduce((sum, { rating, count }) => sum + (test(starsOf(rating)) ? count : 0), 0);
  const total = countWhere(() => true);
  // In whole hundredths, so that a mean of 4.35 is not taken for 4.3499.
  const hundredths = groups.reduce(
    (sum, { rating, count }) => sum + Math.round(rating * 100) * count,
    0,
  );
  return {
    total,
    average: total && Math.round(hundredths / (10 * total)) / 10,
    recommendPercent:
      total && Math.round((100 * countWhere((stars) => stars >= RECOMMENDS_FROM)) / total),
    stars: STAR_LEVELS.map((level) => ({
      stars: level,
      count: countWhere((stars) => stars === level),
    })),
  };
}
