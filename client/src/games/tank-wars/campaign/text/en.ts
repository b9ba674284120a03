export const words = {
  'long-arm-title': 'The long arm',
  'long-arm-briefing':
    'Your Rangers reach 12 inches, and theirs only 5. Fire from far off, and back away when they come.',
  'long-arm-opponent': 'Private Plod',
  'long-arm-manner': 'wanders towards the noise.',
  'tin-opener-title': 'The tin opener',
  'tin-opener-briefing':
    'The Heavy’s armor shrugs off most shells. A rocket adds two dice, and is spent only if it hits.',
  'tin-opener-opponent': 'Colonel Shell',
  'tin-opener-manner': 'is in no hurry at all.',
  'parade-title': 'The parade',
  'parade-briefing':
    'Five Lights, shoulder to shoulder. Put an explosive shell into the middle one before they spread out.',
  'parade-opponent': 'Drillmaster Brass',
  'parade-manner': 'marches straight at you, in step.',
  'gate-title': 'The gate',
  'gate-briefing':
    'Six tanks want the flag, and any one will do. Shoot whichever is nearest to it, and stand in the way of the rest.',
  'gate-opponent': 'Courier Quick',
  'gate-manner': 'stops for nothing.',
  'battery-title': 'The battery',
  'battery-briefing':
    'The howitzer fires over its wall, and you cannot. Drive round both ends, and do not stay to duel its guards.',
  'battery-opponent': 'Gunner Arc',
  'battery-manner': 'keeps behind cover, and makes you come.',
  'supplies-title': 'The supply run',
  'supplies-briefing':
    'One hit destroys the cart, and it will not wait for you. Nobody can attack in round 1, so use it to get far in front of the cart.',
  'supplies-opponent': 'Jackal',
  'supplies-manner': 'goes for the easiest kill.',
  'swarm-title': 'The swarm',
  'swarm-briefing': 'They have no guns, but one touch is deadly. Break out on one side, and shoot as you go.',
  'swarm-opponent': 'The Queen',
  'swarm-manner': 'sends everything at you, at full speed.',
  'giant-title': 'The giant',
  'giant-briefing':
    'It fires three times a turn. Hide in smoke, keep the EMP near enough to stop it, and pour rockets in while it stands still.',
  'giant-opponent': 'General Ogre',
  'giant-manner': 'never backs off, and shoots your best tank first.',
};
