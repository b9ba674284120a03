export const words = {
  'blind-side-title': 'The blind side',
  'blind-side-briefing':
    'A tank guards only the cell that it faces. Count your steps so that the last one points at its side or its back.',
  'blind-side-opponent': 'Cadet Pip',
  'blind-side-manner': 'daydreams, and forgets to look behind.',
  'long-shot-title': 'The long shot',
  'long-shot-briefing':
    'No tank can cross the canal, but a shell can. Destroy both grey tanks to reach level 3, and fire from the bank.',
  'long-shot-opponent': 'Corporal Wick',
  'long-shot-manner': 'feels safe over there, and cannot keep still.',
  'bridge-title': 'The bridge',
  'bridge-briefing':
    'There is one way to the flag, and it is one cell wide. Keep your lane on it, because whoever stops there is destroyed.',
  'bridge-opponent': 'Sergeant Ram',
  'bridge-manner': 'drives straight for the flag, and comes back four times.',
  'thin-ice-title': 'Thin ice',
  'thin-ice-briefing':
    'A turn that starts on ice has one more step. That changes which cells you can reach, and which the enemy can.',
  'thin-ice-opponent': 'Captain Glide',
  'thin-ice-manner': 'loves a flourish more than a safe stop.',
  'convoy-title': 'The convoy',
  'convoy-briefing':
    'A grey tank blocks the only road, and the courier has no shells. Clear the way, and be between it and the hunter.',
  'convoy-opponent': 'Scout Vesper',
  'convoy-manner': 'stalks whichever tank is nearest.',
  'hounds-title': 'The hounds',
  'hounds-briefing':
    'Two hunters, and you have one life. Stop where few rolls reach you, and guard the way that they would come.',
  'hounds-opponent': 'The Fang twins',
  'hounds-manner': 'attack at any cost.',
  'keep-title': 'The keep',
  'keep-briefing':
    'You cannot win a brawl against four lives. Break the bricks, and put one shell into the headquarters.',
  'keep-opponent': 'Major Bolt',
  'keep-manner': 'never strays far from home.',
  'marshal-title': 'The Marshal',
  'marshal-briefing':
    'She starts two levels above you. Take the grey tanks for range, or find the one route that she has not counted.',
  'marshal-opponent': 'Marshal Tally',
  'marshal-manner': 'counts your every roll before she moves.',
};
