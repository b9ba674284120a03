export const words = {
  'close-in-title': 'Close in',
  'close-in-briefing':
    'A hard flick strays, and a gentle one does not. Move first, and shoot from a finger’s length away.',
  'close-in-opponent': 'Smudge',
  'close-in-manner': 'has left his glasses at home.',
  'column-title': 'The column',
  'column-briefing':
    'They are parked nose to tail. Shoot along the row: one line can kill several, and each nick gives you another go.',
  'column-opponent': 'Prefect Rule',
  'column-manner': 'keeps a tidy line, and will not move it.',
  'admiral-title': 'The Admiral',
  'admiral-briefing':
    'The lake drowns tanks, but a shot flies over it. Creep up to the shore, and pick off the flagship.',
  'admiral-opponent': 'Admiral Blot',
  'admiral-manner': 'trusts the water, and waits behind it.',
  'gap-title': 'The gap',
  'gap-briefing':
    'Every tank acts each turn now, and theirs must all come through the gap. Shoot as they bunch up.',
  'gap-opponent': 'Dash',
  'gap-manner': 'races for the flag, and shoots only what is in the way.',
  'siege-title': 'The siege',
  'siege-briefing':
    'The bunker is big, and falls to three kills. Use the mountains to get near it before its guards find their range.',
  'siege-opponent': 'Warden Lead',
  'siege-manner': 'cannot move, and has a long pencil and a steady hand.',
  'ring-title': 'Surrounded',
  'ring-briefing':
    'Seven of them, from every side. Mountains stop shots, so make them come round one at a time.',
  'ring-opponent': 'The Scribbles',
  'ring-manner': 'charge all at once, with no thought of cover.',
  'messenger-title': 'The messenger',
  'messenger-briefing':
    'The courier walks straight to the flag, whatever is there. Get ahead, and clear the ambush before it arrives.',
  'messenger-opponent': 'Margin',
  'messenger-manner': 'lies in wait, and lets you come.',
  'examiner-title': 'The Examiner',
  'examiner-briefing':
    'Three against five, and she wastes no flick. Whoever steps into range gives away the first shot, so make it be her.',
  'examiner-opponent': 'The Examiner',
  'examiner-manner': 'advances with care, and has the truest pencil.',
};
