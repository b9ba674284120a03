import { translator } from '../../text/translate';

export const t = translator({
  page: 'Page',
  'page-note':
    '{mountains, plural, =0 {{lakes, plural, =0 {Open paper} other {# lakes}}} other {# mountains}}',
  'first-shape': 'Seat 1 plays',
  circle: 'Circles',
  square: 'Squares',
  'tanks-of': '{side}: tanks',
  pace: 'Each turn',
  'pace-one': 'One tank',
  'pace-all': 'Every tank',
  'pace-summary': '{pace, select, one {One tank a turn} other {Every tank each turn}}',
  goal: 'Destroy',
  'goal-tanks': 'All tanks',
  'goal-bunker': 'The bunker',
  'goal-summary': '{goal, select, tanks {Destroy every tank} other {Destroy the bunker}}',
  defence: 'Defender',
  nobody: 'Nobody',
  defends: '{side} defend',
  force: '{first} against {second}',
  'shots-cross': 'Shots cross mountains',

  duel: 'Duel',
  'duel-note': 'One tank each. One good line ends it.',
  platoon: 'Platoon',
  'platoon-note': 'Five a side, one flick a turn.',
  raid: 'Bunker Raid',
  'raid-note': 'Every tank flicks. Hit their bunker first.',
  hold: 'Hold the Line',
  'hold-note': 'You dig in and only shoot. They must come to you.',

  'pick-pencil': 'Pick a pencil. A longer one carries farther, and strays and bounces more.',
  'defender-pencil': 'The defender always has the long, soft pencil, so that nobody outranges it.',
  stub: 'Stub',
  standard: 'Standard',
  long: 'Long and soft',
  'pencil-note': 'Reach {reach} mm · strays {spread}° · bounces {bounce, number, percent}',
  status: '{tanks, plural, one {# tank} other {# tanks}} · {pencil}',

  'place-hint':
    'Drag your {count, plural, one {tank} other {tanks}} about the shaded zone, or keep this formation.',
  'place-fault': 'A tank {cause}.',
  suggest: 'Suggested formation',
  'place-done': 'Done',
  'they-place': '{name} is placing tanks.',
  'they-flick': '{name} is taking aim. Drag to pan; pinch or scroll to zoom.',

  move: 'Move',
  shoot: 'Shoot',
  flick: 'Flick',
  declare: '{again, select, yes {A nick: the same tank goes again. } other {}}Declare first: move or shoot?',
  'to-go': '{count, plural, one {# tank} other {# tanks}} to go.',
  pull: 'Press a ringed tank, pull back like a catapult, and let go.',
  'pull-grip': 'Press the tank or its grip, pull back, and let go.',
  pulling:
    'Power {power, number, percent}. Let go to {action, select, move {move} other {shoot}}, or drag back to cancel.',
  shuffling: 'A shuffle: exactly one tank width. Pull further to flick.',
  keyed: 'Direction {direction, number, ::.#}°, power {power, number, percent}. F flicks.',
  keys: 'Keys: M or S, N for the next tank, arrows to aim, F to flick.',
  'quiet-rounds': '{rounds, plural, one {Last round} other {# rounds left}} unless a tank is lost.',

  magnifier: 'A close look at the line and the outline',
  miss: 'Miss',
  nick: 'Nick',
  kill: 'Kill',
  'miss-why': 'Paper shows between them.',
  'nick-why': 'They touch. Go again!',
  'kill-why': 'Paper shows inside.',
  'save-picture': 'Save the page as a picture',
  won: 'wins!',

  'rule-flick':
    'Declare move or shoot, then flick. You choose the direction and the power; the pencil adds its own error.',
  'rule-bounce': 'Only the unbroken line counts. The harder the flick, the likelier a bounce.',
  'rule-move':
    'A moving tank is redrawn where its line ends, or against what the line meets. A line that reaches a lake drowns it.',
  'rule-shoot':
    'A line through an enemy kills it. One that only touches the outline is a nick, and the same tank goes again. Mountains stop shots.',
  'rule-end':
    'After 40 rounds with no loss, a defender wins; otherwise more tanks, then the tank nearest the centre.',
});
