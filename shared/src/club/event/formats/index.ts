import type { ClubEvent, FormatId } from '../event';
import type { Format } from './format';
import { knockout } from './knockout';
import { league } from './league';
import { winnerStays } from './winner-stays';

const FORMATS: Readonly<Record<FormatId, Format>> = { knockout, league, 'winner-stays': winnerStays };

export function formatOf({ format }: ClubEvent): Format {
  return FORMATS[format];
}
