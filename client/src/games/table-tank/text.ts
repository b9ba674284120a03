import { translator } from '../../text/translate';

export const t = translator({
  map: 'Map',
  'map-note': '{width} × {height}',
  die: 'Barrel die',
  'die-range': '1–{die}',
  'die-summary': 'Die 1–{die}',
  revivals: 'Revivals',
  'revivals-left': '{revivals, plural, =0 {last life} one {# revival} other {# revivals}}',
  'may-end-on-start': 'May end where you started',
  level: 'Level {level}',
  'level-up': 'Level {level}!',
  out: 'Out',
  'passive-fire': 'Passive fire!',
  'ice-step': '+1 on ice',

  north: 'north',
  east: 'east',
  south: 'south',
  west: 'west',
  step: 'Step',
  arrive: 'Arrive',
  guard: 'Guard',
  'step-to': 'Step {direction}',
  'arrive-to': 'Arrive facing {direction}',
  'guard-to': 'Guard facing {direction}',
  undo: 'Undo',
  'start-over': 'Start over',
  fire: 'Fire',
  confirm: 'Confirm',
  'confirm-fatal': 'Go anyway',
  'rolled-label': 'The barrel shows {roll}',

  'their-roll':
    '{name} has {steps, plural, one {# step} other {# steps}} to drive{ice, select, yes {, one of them from the ice} other {}}.',
  'pick-stop':
    'Drive exactly {steps, plural, one {# step} other {# steps}}{ice, select, yes { (one is from the ice)} other {}}. Pick a marked cell, or step there yourself.',
  'steps-left': '{steps, plural, one {# more step} other {# more steps}} to go.',
  'boxed-in': 'You are boxed in. Pick a way to face.',
  'fatal-stop': 'Stop here and {name} destroys you before you can fire.',
  'fatal-shot': 'That shot opens a lane, and {name} destroys you.',
  'will-destroy': 'Your shot destroys {name}.',
  'will-break':
    'Your shot breaks {terrain, select, steel {the steel} other {{count, plural, one {a brick} other {# bricks}}}}. Pick a way to guard.',
  'will-miss': 'Your shot does nothing here. Pick a way to guard.',
  'could-hit': 'You are holding fire with a target in your lane.',
  'could-break': 'Fire to break the wall ahead, if you like. Pick a way to guard.',
  'no-range': 'A level 1 tank cannot fire from a forest. Pick a way to guard.',
  'pick-guard': 'Pick a way to guard: whoever stops in your lane is destroyed.',
  npc: 'the NPC',
  'quiet-rounds': '{rounds, plural, one {Last round} other {# rounds left}} unless a tank is destroyed.',
  legend: 'Striped cells are lanes: cross them, but never stop in one.',

  keys: 'Arrows step and then guard, Backspace undoes, F fires, Enter confirms.',
  'count-steps':
    'Drive exactly {steps, plural, one {# step} other {# steps}}. Step it out with the arrows, or drag from your tank.',
  'steps-title': 'Exact steps',
  'steps-task': 'You rolled a 4, and the flag is 2 steps away. Tap it, and confirm.',
  'steps-moral':
    'You always drive exactly what the barrel shows. Going back and forth uses up spare steps, two at a time.',
  'lanes-title': 'Passive fire',
  'lanes-task': 'The grey tank destroys whoever stops in its striped lane. Get across to the flag.',
  'lanes-moral':
    'Crossing a lane is safe, and stopping in one is death. Every tank guards its lane, yours too.',
  'behind-title': 'The kill from behind',
  'behind-task':
    'The blue tank guards its front. Your last step aims your gun, so go round and shoot it in the back.',
  'behind-moral':
    'A green arrow marks a stop with a target. Each kill is a level, and your level is your range.',
  'guard-title': 'Stand guard',
  'guard-task': 'Drive to the flag. Before you confirm, guard east, where the enemy must come from.',
  'guard-moral':
    'Unless you hit a tank, you end your turn facing any way you like. Now the enemy cannot stop next to you.',
  'bricks-title': 'Break a wall',
  'bricks-task': 'Arrive beside the bricks, facing them, and press Fire.',
  'bricks-moral': 'Any tank breaks bricks. Only level 4 breaks steel.',
  'range-title': 'Range',
  'range-task': 'At level 2 you shoot two cells, and shells cross water. Destroy the blue tank.',
  'range-moral':
    'A higher level outranges a lower one. In a forest your range is one less, and starting on ice adds a step.',
  'puzzle-title': 'Find the kill',
  'puzzle-task':
    'You rolled a {roll}{ice, select, yes {, and the ice adds a step} other {}}. Destroy the other player’s tank, and survive.',
  'puzzle-moral': 'Only about 1 route in {odds, number} does that.',
});
