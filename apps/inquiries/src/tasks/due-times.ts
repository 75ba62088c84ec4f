import dayjs from 'dayjs';

const MORNING_HOUR = 10;

export const morningIn = (days: number): string =>
  dayjs().add(days, 'day').hour(MORNING_HOUR).startOf('hour').toISOString();

export const inAnHour = (): string => dayjs().add(1, 'hour').startOf('minute').toISOString();
