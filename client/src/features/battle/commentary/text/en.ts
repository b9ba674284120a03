import { anyOf } from './any-of';

// `name` and `other` are people. `target` is a tank's name, and `by` and `victim` are tanks with their owners' names.
export const words = {
  npc: 'a neutral tank',
  owned: '{name}’s {tank}',
  'one-of': '{name}’s tank',
  'a-miss': 'A miss.',

  'base-kill': anyOf(
    '{by} flattened {other}’s base!',
    'Down went {other}’s base, thanks to {by}!',
    '{by} turned {other}’s base to rubble!',
  ),
  kill: anyOf('{by} wrecked {victim}!', '{by} blew up {victim}!', '{by} took out {victim}!'),
  ambush: anyOf(
    '{by} was waiting, and got {victim}!',
    '{by} ambushed {victim}!',
    '{by} caught {victim} in the line of fire!',
  ),
  drowning: anyOf(
    'Splash! {name} drove into the lake.',
    '{name} found out that tanks don’t float.',
    'Glug, glug. {name} parked in the lake.',
  ),
  'base-hit': anyOf(
    '{by} cracked {other}’s base!',
    '{by} rattled {other}’s base!',
    '{by} knocked a hole in {other}’s base!',
  ),
  stun: anyOf(
    '{by} shorted out {target}!',
    '{by} turned the lights off in {target}!',
    'Zap! {by} stunned {target}.',
  ),
  wound: anyOf(
    '{by} hit {target} for {amount}.',
    '{by} knocked {amount} off {target}.',
    '{by} thumped {target} for {amount}.',
  ),
  dodge: anyOf('{by} saw it coming, and dodged!', '{by} wasn’t there any more!', 'A neat sidestep by {by}!'),
  graze: anyOf('{by} nicked {victim}.', 'Just a nick on {victim}, from {by}.', '{by} scratched {victim}.'),
  nick: anyOf(
    '{by} nicked {victim}, and earned another go!',
    'Just a nick on {victim}. {by} earned another go!',
    '{by} scratched {victim}. Once more!',
  ),
  bounce: anyOf(
    'Clang! {by} bounced off {target}.',
    '{by} couldn’t even dent {target}.',
    '{by} only chipped the paint on {target}.',
  ),
  boost: anyOf(
    'Too quiet! Every tank grew a level.',
    'Nobody was shooting, so everybody levelled up.',
    'Bigger guns all round: every tank gained a level.',
  ),
  'near-miss': anyOf(
    '{by} missed {victim} by a hair!',
    'So close! {by} just missed {victim}.',
    '{by} missed {victim} by a whisker!',
  ),
  miss: anyOf('{by} missed.', 'A miss from {by}.', '{by} fired, and missed.'),
  'aimed-miss': anyOf(
    '{by} missed {victim}.',
    '{by} fired at {victim}, and missed.',
    '{by} shot wide of {victim}.',
  ),
  wall: anyOf('{by} knocked down a wall.', '{by} blasted through a wall.', '{by} sent bricks flying.'),
  smoke: anyOf('{by} vanished in smoke.', '{by} hid in a cloud.', '{by} put up a smokescreen.'),
  return: anyOf(
    '{name} came back for more.',
    '{name} rolled out a fresh tank.',
    '{name} rejoined the fight.',
  ),
  bump: anyOf('{by} came to a sudden stop.', 'Bump. {by} got no further.', '{by} ran out of road.'),
  advance: anyOf('{by} closed in.', '{by} advanced.', '{by} pushed forward.'),
  retreat: anyOf('{by} fell back.', '{by} backed away.', '{by} pulled back.'),
  drive: anyOf('{by} drove to {place}.', '{by} moved to {place}.', '{by} rolled on to {place}.'),

  'own-goal': anyOf('Own goal! {deed}', 'Oops, wrong side! {deed}', 'Friendly fire! {deed}'),
  'double-kill':
    '{count, plural, =2 {Double kill!} =3 {Triple kill!} other {# in one!}} {by} got {count} with one shot!',
  comeback: anyOf(
    'What a comeback! {deed}',
    'Back from {count} down! {deed}',
    'The tables have turned! {deed}',
  ),
  revenge: anyOf('Revenge! {deed}', 'Payback! {deed}', 'That settled a score! {deed}'),
  underdog: anyOf('Giant-killer! {deed}', 'Size isn’t everything! {deed}', 'One for the underdog! {deed}'),
  'first-blood': anyOf(
    'First blood! {deed}',
    'First blood to {name}! {deed}',
    'And there’s first blood! {deed}',
  ),
  rampage: anyOf('{count} in a row! {deed}', 'That’s {count} with no reply! {deed}', 'Unstoppable! {deed}'),
  'cold-streak': anyOf(
    'That’s {count} misses in a row for {name}.',
    '{name} missed again: {count} in a row.',
    '{count} misses running. Does {name} need glasses?',
  ),
  'last-tank': anyOf(
    '{line} {name} is down to one tank.',
    '{line} One tank left for {name}.',
    '{line} {name}’s last tank stands alone.',
  ),
  'wiped-out': anyOf(
    '{line} {name} is out.',
    '{line} That was {name}’s last.',
    '{line} {name} has nothing left.',
  ),

  'title-comeback': 'Never say die',
  'award-comeback': 'came back from {amount} tanks down.',
  'title-double-kill': 'Two birds, one stone',
  'award-double-kill': 'got {amount} tanks with one shot.',
  'title-underdog': 'Giant-killer',
  'award-underdog': 'brought down {amount, plural, one {a bigger tank} other {# bigger tanks}}.',
  'title-ace': 'Tank ace',
  'award-ace': 'destroyed {amount} tanks.',
  'title-revenge': 'Avenger',
  'award-revenge': 'settled {amount, plural, one {a score} other {# scores}}.',
  'title-first-blood': 'Quick on the draw',
  'award-first-blood': 'drew first blood.',
  'title-drowning': 'Submarine captain',
  'award-drowning': 'took {amount, plural, one {a tank} other {# tanks}} for a swim.',
};
