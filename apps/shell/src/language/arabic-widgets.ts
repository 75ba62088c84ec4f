import type { Locale } from 'antd/es/locale';
import arabic from 'antd/es/locale/ar_EG';
import 'dayjs/locale/ar';

/** From Sunday. antd has the full names, which are wider than a calendar's columns. */
const shortWeekDays = ['ح', 'ن', 'ث', 'ر', 'خ', 'ج', 'س'];

const { Calendar } = arabic;

export default {
  ...arabic,
  Calendar: Calendar && { ...Calendar, lang: { ...Calendar.lang, shortWeekDays } },
} satisfies Locale;
