export function hoursAgo(hours: number): Date {
  return new Date(Date.now() - hours * 3_600_000);
}
