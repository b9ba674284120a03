import type { Game } from '../../../engine/game';

const STANDARD = { quietRounds: 10, bunkerHits: 3 };

export const presets: Game['presets'] = {
  standard: { options: STANDARD, minutes: 10 },
  skirmish: { options: { ...STANDARD, tanks: [3, 3] }, minutes: 5 },
  duel: { options: { ...STANDARD, map: 'duck-pond', tanks: [1, 1] }, minutes: 2 },
  raid: {
    options: { ...STANDARD, tanks: [3, 3], pace: 'all', goal: 'bunker' },
    minutes: 6,
  },
  hold: { options: { ...STANDARD, map: 'the-pass', defender: 0 }, minutes: 10 },
  classic: { options: {}, minutes: 10 },
};
