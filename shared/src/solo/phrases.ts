import { phrasebook } from '../text/phrase';

/** The reasons for a mission's hints. `role` says why an enemy matters: it is ringed, or nearest the flag or courier. */
export const { catalogue, phrase } = phrasebook({
  'why-mission-attack':
    'Attack {role, select, flag {the enemy nearest the flag} courier {the enemy nearest the courier} other {the ringed tank}}: {chance, number, percent} to destroy it.',
  'why-mission-line-up':
    'From there this tank can attack {role, select, flag {the enemy nearest the flag} courier {the enemy nearest the courier} other {the ringed tank}}.',
  'why-mission-approach':
    'Close in on {role, select, flag {the enemy nearest the flag} courier {the enemy nearest the courier} other {the ringed tank}}.',
  'why-mission-hurry':
    'Close in: you have {turns, plural, one {only this turn} other {only # turns}} left to win.',
  'why-mission-keep-away':
    'Keep your distance: you only have to last {turns, plural, one {this turn} other {# more turns}}.',
  'why-mission-fall-back': 'Move nearer to the flag that you must hold.',
  'why-mission-block-flag': 'From there you keep the enemy off the flag for its next turn.',
  'why-mission-clear-road': 'This shot clears a tank from the courier’s road.',
});
