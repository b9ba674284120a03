import { phrasebook } from '../../../text/phrase';

export const { catalogue, phrase, refuse } = phrasebook({
  'already-placed': 'The tanks have been placed.',
  'place-first': 'Place your tanks first.',
  'wrong-tank-count': 'Place {count, plural, one {# tank} other {# tanks}}, not {given}.',
  'bad-placement': 'Tank {tank} {cause}.',
  'outside-zone': 'is outside your zone',
  touching: 'touches {thing, select, tank {another tank} other {a {thing}}}',
  'no-such-tank': 'There is no such tank.',
  'not-your-tank': 'That is not one of your tanks.',
  'tank-dead': 'That tank is dead.',
  'defender-cannot-move': 'The defender can only shoot.',
  'already-acted': 'That tank has already acted this turn.',
  'same-tank-again': 'The extra go belongs to the tank that made the nick.',

  'page-split': 'The sides cannot meet: the mountains leave no way from one end of the page to the other.',
  'bunker-misplaced':
    'The bunker of side {side} must lie in its own half of the page, clear of mountains and lakes.',
  'no-room': 'The zone of side {side} has no room for its tanks.',
  'page-summary':
    '{name}: a Pencil Battle page with {mountains, plural, one {# mountain} other {# mountains}} and {lakes, plural, one {# lake} other {# lakes}}.',

  placed: '{name} places {count, plural, one {a tank} other {# tanks}}.',
  flicked:
    '{name} {action, select, move {moves} other {shoots}} {length} mm{bounced, select, yes {, and the pencil bounces} other {}}.',
  collided: 'The tank stops against {met, select, edge {the edge} other {a {met}}}.',
  drowned: 'Into the lake: the tank is lost!',
  miss: 'A near miss.',
  nick: 'A nick!',
  kill: '{target, select, bunker {The bunker is destroyed!} other {A kill!}}',
  'bunker-hit': 'The bunker is hit, and falls with {left, plural, one {one more hit} other {# more hits}}.',
  'party-call': '{verdict, select, kill {A kill:} nick {A nick on} other {A near miss for}} {name}’s tank.',
  'points-nick': 'nick',
  'points-dodge': 'dodge',
  'points-loss': 'lost tank',
  dodged: '{name} dodges a shot.',
  revived: '{name} gets a new tank.',
  again: 'The same tank goes again.',
  'why-place': 'The suggested formation spreads your tanks across the page.',
  'why-shoot': 'This shot kills about {chance, number, percent} of the time.',
  'why-aim': 'If its target stands still, this shot kills about {chance, number, percent} of the time.',
  'why-dodge': 'Move this tank: a shot that it dodges scores for you.',
  'why-wait': 'This shot will hardly hit, but it keeps your tanks where they are.',
  'why-move': 'This takes the tank from {from} mm to about {to} mm from the nearest enemy.',
  'tally-nicks': 'Nicks',
  'tally-stray': 'Degrees off aim, in all',
  'end-last-standing': 'The last side with tanks on the page.',
  'end-bunker': 'The bunker has fallen.',
  'end-round-limit':
    'After too many rounds with no loss, a defender wins; otherwise more tanks, then the tank nearest the centre.',
});
