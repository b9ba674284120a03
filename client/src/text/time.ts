import { t } from '.';

/** Formats a duration as on a clock, or in days and hours if it is long. */
export function timeInWords(seconds: number): string {
  const [minutes, hours, days] = [
    Math.floor(seconds / 60),
    Math.floor(seconds / 3600),
    Math.floor(seconds / 86_400),
  ];
  const twoDigits = (count: number): string => String(count % 60).padStart(2, '0');
  if (days > 0) return t('days-left', { days, hours: hours % 24 });
  return hours > 0
    ? `${hours}:${twoDigits(minutes)}:${twoDigits(seconds)}`
    : `${minutes}:${twoDigits(seconds)}`;
}
