import { phrasebook } from '../../../text/phrase';

export const { catalogue, phrase, refuse } = phrasebook({
  'wrong-step-count': 'Drive exactly {steps, plural, one {# step} other {# steps}}, not {given}.',
  'route-off-board': 'The route leaves the board.',
  'route-blocked':
    'The route is blocked at {cell} by {by, select, tank {a tank} headquarters {a headquarters} other {{by}}}.',
  'ends-on-start': 'The route may cross its starting cell, but not end on it.',
  'boxed-in': 'Your tank has no free neighbour, so it stays where it is.',
  'aim-while-free': 'Your last step decides your facing. Only a tank that cannot move picks one.',
  'no-range': 'A level 1 tank cannot fire from a forest.',
  'turn-after-hit': 'A tank that hits a tank keeps its facing.',
  'friend-in-lane': 'You cannot fire at a partner, or at your own headquarters.',
  'always-fires': 'In a party every tank fires the way of its last step, and cannot turn afterwards.',
  'no-headquarters':
    'This map has no headquarters for base {base}. Choose one that has, or add it in the editor.',

  'map-bad-headquarters-line': 'write a headquarters as “headquarters 1 at d1”.',
  'map-skipped-headquarters': 'there is a headquarters {base} but no headquarters {missing}.',
  'map-headquarters-misplaced':
    'the headquarters at {cell} needs a free cell of the board, that a tank could stand on.',
  'map-never-meet': 'Two bots played this map, and never came within a shot of each other.',
  'map-foreign-grid':
    'The grid is written in another game’s symbols, such as {symbols}. Replace them with . for ground, # brick, @ steel, % forest, ~ water and * ice.',
  'map-no-grid': 'the map has no grid.',
  'map-size': 'the map is {width} × {height}, and each side must be {min} to {max} cells.',
  'map-ragged': 'this row has {length, plural, one {# cell} other {# cells}}, and the first row has {width}.',
  'map-symbol': '“{symbol}” is not a map symbol. Use . * % ~ # @ or a base from 1 to 4.',
  'map-few-bases': 'the map needs at least two bases, marked 1 and 2.',
  'map-repeated-base': 'base {base} is on the map twice.',
  'map-skipped-base': 'there is a base {base} but no base {missing}.',
  'map-bad-version': 'write the version as “version: 2”.',
  'map-bad-name': 'the name must be 1 to {max} printable characters.',
  'map-bad-base-line': 'write a base as “base 1 facing south”.',
  'map-bad-npc-line': 'write an NPC as “npc c2 level 2 facing south”, with a level from 1 to 4.',
  'map-unknown-line':
    '“{text}” is neither a row of the grid nor a name, version, base, headquarters or npc line.',
  'map-repeated-line': '“{subject}” is given twice.',
  'map-absent-base': 'base {base} is not in the grid.',
  'map-npc-off-board': 'the NPC at {cell} is off the board.',
  'map-npc-on-base': 'the NPC at {cell} stands on a base.',
  'map-npc-on-npc': 'there is already an NPC at {cell}.',
  'map-npc-on-obstacle': 'the NPC at {cell} stands on {terrain}.',
  'map-many-npcs': 'a map has at most {max} NPCs.',
  'map-crowded-cell': 'one cell holds “{text}”. Give each symbol a cell of its own.',
  'map-empty-row': 'Line {line} is empty, and was read as a row of ground. Delete it if it is not one.',
  'map-empty-column':
    'Column {column} is empty, and was read as ground. Delete it if it is no part of the map.',
  'map-spacer-row': 'Line {line} is empty, and was skipped. Put a dot in it if it is a row of ground.',
  'map-long-title': 'The title was cut to {max} characters.',
  'stage-symbol': '“{symbol}” is not a symbol of a stage. Use . # @ % ~ or -.',
  'stage-ragged':
    'this row has {length, plural, one {# half-tile} other {# half-tiles}}, and a stage has {width}.',
  'stage-height': 'with no bases this is read as a stage, which has {side} rows, not {count}.',
  'stage-not-rows': 'map: must be a list of {side} strings.',
  'stage-row-count': 'map: has {count, plural, one {# row} other {# rows}}, and a stage has {side}.',
  'stage-token-count':
    'map, row {row}: has {count, plural, one {# tile} other {# tiles}}, and a stage has {side}.',
  'stage-token':
    'map, row {row}, tile {column}: “{token}” is not X, R, F, S, E, EE, or B or T with hex digits.',
  'stage-simplified':
    'The stage was simplified to 13 × 13: {mixed, plural, =0 {no tile was part-filled} one {# part-filled tile became one terrain} other {# part-filled tiles each became one terrain}}. The bases are at a1 and m13{cleared, plural, =0 {} one {, and one of them was cleared to ground} other {, both cleared to ground}}.',
  'stage-bases-moved':
    'Those corners cannot reach each other, so the bases were moved to {first} and {second}.',
  'map-base-in-lane': 'Base {base} stands in the lane of the NPC at {cell}.',
  'map-base-cut-off': 'Base {base} cannot reach base {other}, even through bricks.',
  'map-summary':
    '{name}: a Table Tank map, {width} × {height}, with {bases} bases and {npcs, plural, one {# NPC} other {# NPCs}}.',

  npc: 'The NPC at {cell}',
  drove: '{name} drives {steps, plural, one {# step} other {# steps}} to {cell}, facing {facing}.',
  stayed: '{name} is boxed in at {cell}, and faces {facing}.',
  revived: '{name} is back, at {cell}.',
  fired: '{name} fires.',
  'fired-passively': '{name} fires first!',
  broke: 'The {terrain} at {cell} breaks.',
  destroyed: '{name} is destroyed.',
  'knocked-out': '{name} is destroyed, and out.',
  promoted: '{name} is now level {level}.',
  boosted: 'It has been quiet too long: every tank gains a level.',
  razed: 'The headquarters of {name} falls!',
  turned: '{name} turns {facing}.',
  bumped: '{name} bumps into a tank, and stops at {cell}, facing {facing}.',
  'fired-at': '{name} hits {other}.',
  'rolled-for-all': 'The barrel shows {roll}.',
  'crate-dropped': 'A crate drops at {cell}.',
  'crate-taken': '{name} takes the crate.',
  'why-order':
    '{aim, select, crate {Try for the crate at {cell}, if nobody shoots there.} shot {Stop at {cell}: an enemy may well end up in your lane.} other {Stop at {cell}, and wait for a better shot.}}',
  'why-wins': 'This shot wins the match.',
  'why-doomed': 'This stop loses the tank, but the others look no better.',
  'why-stop':
    '{deed, select, kill {Destroy a tank from {cell}.} break {Break a wall from {cell}.} other {Stop at {cell}.}} {rolls, plural, =0 {Safe from the next player} one {Risk from the next player: # roll in {die}} other {Risk from the next player: # rolls in {die}}}.',
  'tally-openings': 'Rolls that gave a shot',
  'tally-crates': 'Crates',
  'tally-bumps': 'Bumps',
  'tally-steps': 'Pips rolled',
  'tally-lowest': 'Rolls of 1',
  'tally-highest': 'Rolls of the top face',
  'end-last-standing': 'The last tank on the table.',
  'end-headquarters': 'The headquarters has fallen.',
  'end-round-limit': 'After 40 rounds with no kill, revivals left and then levels decide.',
});
