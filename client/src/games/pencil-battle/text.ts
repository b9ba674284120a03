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

  'flick-title': 'The flick',
  'flick-task':
    'Choose Shoot. Press on your red circle, pull back a little, away from the near square, and let go.',
  'flick-moral':
    'A line through a tank kills it. You choose the direction and the power, and the pencil adds its own error.',
  'move-title': 'Moving',
  'move-task':
    'Choose Move, and flick your tank into the yellow ring. The dark band of the fan is where the line should end.',
  'move-moral': 'A tank is redrawn where its line ends. Each turn you either move or shoot, never both.',
  'nick-title': 'The nick',
  'nick-task':
    'That shot only touched the outline. It is a nick, so the same tank goes again. Finish the job.',
  'nick-moral': 'A kill needs paper to show inside the outline, beside the line. A nick earns another go.',
  'lake-title': 'The lake',
  'lake-task': 'Move into the yellow ring, gently. A line that reaches the water drowns the tank.',
  'lake-moral': 'Lines run long as often as short, so leave room. Shots cross lakes freely.',
  'mountain-title': 'Mountains',
  'mountain-task': 'Mountains stop shots. Kill the near square with whichever of your tanks can see it.',
  'mountain-moral': 'Any of your tanks may take the turn. Behind a mountain, a tank is safe from that side.',
  'bounce-title': 'The bounce',
  'bounce-task':
    'Hit the blue bunker. Use no more power than you need: a hard flick may bounce, and the marks after a bounce do nothing.',
  'bounce-moral':
    'Power costs accuracy, so the side that is nearer shoots better. In a bunker raid, this hit wins.',

  'mountains-tool': 'Mountain',
  'lakes-tool': 'Lake',
  'bunkers-tool': 'Bunker',
  'eraser-tool': 'Eraser',
  'sketch-help':
    'Draw a loop on the page. The tinted strips are where the tanks start. Two fingers pan and zoom.',
  'bunkers-help': 'Tap or drag in either half to place that side’s bunker.',
  'eraser-help': 'Tap a mountain or a lake to rub it out.',
  'draw-a-loop': 'Draw a loop, at least as large as a tank.',
});
