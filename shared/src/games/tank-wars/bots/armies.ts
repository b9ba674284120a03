// The dice leave little room for tactics, so the stronger bots also bring better built armies than the shipped ones.

import { tank } from '../armies';
import type { Army } from '../rules/army';

const guardsman = tank('Guardsman', 'heavy', [6, 9, 7, 6], 'smoke-launcher');
const dragoon = tank('Dragoon', 'heavy', [6, 12, 7, 5], 'rocket');
const scout = tank('Scout', 'medium', [6, 9, 7, 4], 'rocket');

export const REGULARS: readonly Army[] = [
  { name: 'Guards', tanks: [guardsman, guardsman, guardsman, scout] },
  { name: 'Dragoons', tanks: [tank('Colonel', 'super-heavy', [12, 12, 7, 6]), dragoon, scout] },
];

const lancer = tank('Lancer', 'medium', [6, 9, 7, 4]);

export const VETERANS: readonly Army[] = [
  { name: 'Old Guard', tanks: [tank('General', 'super-heavy', [10, 12, 8, 6], 'rocket'), dragoon, lancer] },
  { name: 'Hussars', tanks: [tank('Marshal', 'super-heavy', [8, 12, 8, 7], 'rocket'), guardsman, lancer] },
];
