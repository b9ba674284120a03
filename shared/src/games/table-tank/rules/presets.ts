import type { Game } from '../../../engine/game';

const STANDARD = { boostRounds: 5 };

export const presets: Game['presets'] = {
  standard: { options: STANDARD, minutes: 15 },
  blitz: { options: { revivals: 0, boostRounds: 3 }, minutes: 5 },
  headquarters: { options: { ...STANDARD, goal: 'headquarters', revivals: 1 }, minutes: 10 },
  classic: { options: {}, minutes: 20 },
};
