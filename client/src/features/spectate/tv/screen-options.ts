// Options for the TV view. URL parameters come first, since embeds have only those, then preferences.
import { clamp } from 'es-toolkit';
import { hidesDoodles, mutesReactions, watchesAids, watchesChances } from '../../../data/storage/preferences';

const LONGEST_DELAY_SECONDS = 900;

const asked = (name: string): string | null => new URLSearchParams(location.search).get(name);

function isOn(name: string, usually: boolean): boolean {
  const value = asked(name);
  return value === null ? usually : !['0', 'off', 'no', 'false'].includes(value.toLowerCase());
}

export const screenOptions = {
  isTransparent: (): boolean => isOn('transparent', false),
  hasReactions: (): boolean => isOn('reactions', !mutesReactions.value),
  hasDoodles: (): boolean => isOn('doodles', !hidesDoodles.value),
  hasChances: (): boolean => isOn('chances', watchesChances.value),
  hasAids: (): boolean => isOn('aids', watchesAids.value),
  delaySeconds: (): number => clamp(parseFloat(asked('delay') ?? '') || 0, 0, LONGEST_DELAY_SECONDS),
};
