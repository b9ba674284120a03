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

  'rule-drive':
    'Drive exactly as many steps as the barrel shows. Back and forth is fine. You face the way of your last step.',
  'rule-marks':
    'Outlined cells are where you can stop, and their arrows the ways you can arrive facing. A green arrow has a target; a cross is fatal.',
  'rule-lanes':
    'Stop in the lane (the striped cells) of another player or a grey NPC and it destroys you first.',
  'rule-shoot': 'Then fire straight ahead, if you like. Unless you hit a tank, turn to guard any way.',
  'rule-levels':
    'Each kill is a level, up to 4, and your level is your range. Level 3 breaks two bricks, and level 4 breaks steel.',
  'rule-terrain':
    'Starting on ice adds a step. Standing in a forest takes 1 off your range. Shells cross water.',
  'rule-lives': 'A destroyed tank comes back at level 1 while it has revivals. The last player left wins.',
  'rule-keys': 'Keys: arrows step and then guard, Backspace undoes, F fires, Enter confirms.',
});
