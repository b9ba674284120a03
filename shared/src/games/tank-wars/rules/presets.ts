import type { Game } from '../../../engine/game';

const STANDARD = { secondWeapon: 'shared', mustScore: true, noRunning: true };

export const presets: Game['presets'] = {
  standard: { options: STANDARD, minutes: 15 },
  skirmish: { options: { ...STANDARD, map: 'prairie', budget: 50, rounds: 7 }, minutes: 5 },
  ground: { options: { ...STANDARD, goal: 'ground', noRunning: false, rounds: 8 }, minutes: 15 },
  classic: { options: {}, minutes: 15 },
};
