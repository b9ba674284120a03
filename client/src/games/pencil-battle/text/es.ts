// Model-translated.
import type { catalogue } from '@tabletop-tanks/shared/games/pencil-battle/rules/phrases';
import type { Translated } from '../../../text/translate';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  page: 'Hoja',
  'page-note':
    '{mountains, plural, =0 {{lakes, plural, =0 {Papel en blanco} one {# lago} other {# lagos}}} one {# montaña} other {# montañas}}',
  'first-shape': 'El puesto 1 lleva',
  circle: 'Círculos',
  square: 'Cuadrados',
  'tanks-of': '{side}: tanques',
  pace: 'Cada turno',
  'pace-one': 'Un tanque',
  'pace-all': 'Todos',
  'pace-summary': '{pace, select, one {Un tanque por turno} other {Todos los tanques cada turno}}',
  goal: 'Destruir',
  'goal-tanks': 'Los tanques',
  'goal-bunker': 'El búnker',
  'goal-summary': '{goal, select, tanks {Destruir todos los tanques} other {Destruir el búnker}}',
  defence: 'Defiende',
  nobody: 'Nadie',
  defends: 'Defienden: {side}',
  force: '{first} contra {second}',
  'shots-cross': 'Los disparos cruzan montañas',

  duel: 'Duelo',
  'duel-note': 'Un tanque por bando. Un buen trazo lo decide.',
  platoon: 'Pelotón',
  'platoon-note': 'Cinco por bando, un lanzamiento por turno.',
  raid: 'Asalto al búnker',
  'raid-note': 'Lanzan todos los tanques. Dale tres veces a su búnker.',
  hold: 'Resistencia',
  'hold-note': 'Te atrincheras y solo disparas. Deben ir hacia ti.',

  'pick-pencil': 'Elige un lápiz. Uno más largo llega más lejos, pero se desvía y rebota más.',
  'defender-pencil':
    'Quien defiende siempre lleva el lápiz largo y blando, para que nadie tenga más alcance.',
  stub: 'Corto',
  standard: 'Normal',
  long: 'Largo y blando',
  'pencil-note': 'Alcance {reach} mm · desvío {spread, number}° · rebote {bounce, number, percent}',
  task: 'Lanza para mover o disparar',
  status: '{tanks, plural, one {# tanque} other {# tanques}} · {pencil}',

  'place-hint': 'Arrastra {count, plural, one {tu tanque} other {tus tanques}} por la zona sombreada.',
  'place-fault': 'Un tanque {cause}.',
  'they-place': 'Dibujando tanques…',
  flying: '¡Allá va!',
  'they-flick': 'Apuntando…',
  'danger-words': '{name} es el tanque que más peligro corre.',
  'why-shot':
    '{name} atravesó de un trazo el {target, select, bunker {búnker} other {último tanque}} de {other}.',
  'bunker-name': 'la base',
  'title-range': 'Ojo de halcón',
  'award-range': '· una baja a {amount, number, integer} tanques de distancia.',
  'title-escapes': 'Siete vidas',
  'award-escapes': '· {amount} escapes por los pelos.',
  'why-drowned': 'El último tanque de {name} cayó a un lago, y solo queda {other}.',
  'why-held': 'En {rounds} rondas no cayó ningún tanque, así que la defensa de {name} ha resistido.',
  'why-count': 'En {rounds} rondas no cayó ningún tanque, así que deciden los que quedan: {counts}.',
  'why-centre':
    'En {rounds} rondas no cayó ningún tanque, y hay empate. Decide el tanque más cercano al centro: {gaps}.',
  'gap-of': '{name} ({gap, number, ::.#} mm)',

  move: 'Mover',
  shoot: 'Disparar',
  flick: 'Lanzar',
  declare: '¿Mover o disparar?',
  'declare-first': 'Elige primero Mover o Disparar.',
  'to-go': '{count, plural, one {Falta # tanque} other {Faltan # tanques}}.',
  pull: 'Estira desde un tanque para {action, select, move {mover} other {disparar}}.',
  'pull-grip': 'Estira el tanque o su tirador para {action, select, move {mover} other {disparar}}.',
  pulling: 'Fuerza {power, number, percent}. Suelta para {action, select, move {mover} other {disparar}}.',
  nicked: '¡Un roce: repite!',
  defending: 'Quien defiende no se mueve. Estira para disparar.',
  'pull-help':
    'Vuelve al tanque para cancelar. Arrastra en otro sitio para mover la vista; pellizca o usa la rueda para el zoom.',
  'last-line': 'El último trazo midió {length, number, integer} mm.',
  'cry-miss': 'Fallo',
  'cry-hull': '¡Fuera de la torreta!',
  'cry-near': '¡Casi!',
  'cry-bounce': '¡Rebotó!',
  'cry-mountain': '¡Bloqueado!',
  'cry-edge': '¡Se acabó la hoja!',
  'cry-bump': '¡Pum!',
  'cry-nick': '¡Roce!',
  'cry-bunker': '¡Agrietado!',
  'cry-sunk': '¡Hundido!',
  'cry-kill': '¡Tachado!',
  shuffling: 'Un pasito. Estira más para lanzar.',
  keyed: 'Dirección {direction, number, ::.#}°, fuerza {power, number, percent}.',
  keys: 'Teclas: M o S, N para el siguiente tanque, flechas para apuntar, F para lanzar.',

  magnifier: 'El trazo y el contorno, vistos de cerca',
  miss: 'Fallo',
  nick: 'Roce',
  kill: 'Baja',
  'miss-why': '¡Por un pelo!',
  'nick-why': '¡Repite!',
  'kill-why': '¡Dentro por poco!',
  'save-picture': 'Guardar la hoja como imagen',
  won: '{count, plural, one {¡gana!} other {¡ganan!}}',

  'flick-title': 'El lanzamiento',
  'flick-task':
    'Elige Disparar. Presiona tu círculo rojo y estira hacia atrás hasta que el abanico pase el cuadrado cercano. Suelta.',
  'flick-moral':
    'Un trazo que atraviesa la torreta de un tanque lo destruye. Tú eliges la dirección y la fuerza, y el lápiz añade su propio error.',
  'move-title': 'Moverse',
  'move-task':
    'Elige Mover y lanza tu tanque al anillo amarillo. La franja oscura del abanico es donde debería acabar el trazo.',
  'move-moral':
    'El tanque se vuelve a dibujar donde acaba su trazo. En cada turno mueves o disparas, nunca las dos cosas.',
  'nick-title': 'El roce',
  'nick-task':
    'Ese disparo solo tocó el contorno. Es un roce, así que repite el mismo tanque. Termina el trabajo.',
  'nick-moral':
    'Para causar una baja debe verse papel dentro del contorno, junto al trazo. Un roce te deja repetir.',
  'lake-title': 'El lago',
  'lake-task': 'Muévete al anillo amarillo, con suavidad. Si el trazo llega al agua, el tanque se hunde.',
  'lake-moral':
    'Los trazos salen largos tan a menudo como cortos, así que deja margen. Los disparos cruzan los lagos sin problema.',
  'mountain-title': 'Montañas',
  'mountain-task':
    'Las montañas detienen los disparos. Destruye el cuadrado cercano con el tanque que lo tenga a la vista.',
  'mountain-moral':
    'Cualquiera de tus tanques puede jugar el turno. Tras una montaña, un tanque está a salvo por ese lado.',
  'bounce-title': 'El rebote',
  'bounce-task':
    'Dale al búnker azul. No uses más fuerza de la necesaria: un lanzamiento fuerte puede rebotar, y las marcas tras un rebote no cuentan.',
  'bounce-moral': 'La fuerza resta precisión, así que dispara mejor el bando que está más cerca.',

  'mountains-tool': 'Montaña',
  'lakes-tool': 'Lago',
  'bunkers-tool': 'Búnker',
  'eraser-tool': 'Borrador',
  'sketch-help':
    'Dibuja una forma cerrada en la hoja. Los tanques empiezan en las franjas de color. Con dos dedos mueves la vista y haces zoom.',
  'bunkers-help': 'Toca o arrastra en una de las mitades para colocar el búnker de ese bando.',
  'eraser-help': 'Toca una montaña o un lago para borrarlos.',
  'draw-a-loop': 'Dibuja una forma cerrada, al menos del tamaño de un tanque.',

  'key-next': 'Siguiente tanque',
  'key-turn': 'Apuntar; más fino con Mayús',
  'key-power': 'Fuerza; más fino con Mayús',
  'party-tank': 'Tanque {number}',
  'tank-name': '{shape, select, circle {Círculo} other {Cuadrado}} {number}',
  'piece-words': '{name}: {thing} en {x, number, integer}; {y, number, integer}.',
  'beyond-reach': 'Fuera de alcance.',
  'behind-mountain': 'Tras una montaña.',
  'line-up-shot': 'Preparar este disparo',
  'line-up-move': 'Preparar movimiento',
  'team-shape': 'El equipo A lleva',
  tanks: 'Tanques',
  skirmish: 'Escaramuza',
  'skirmish-note': 'Tres por bando, para un rato corto.',
  'classic-note': 'Cinco por bando, con 40 rondas para esperar al otro.',
  'bunker-hits': 'Impactos para destruir un búnker',
  'bunker-words': 'Búnker, que cae con {hits, plural, one {# impacto} other {# impactos}}',
  'quiet-limit': 'Rondas sin bajas hasta decidir por puntos',
  'quiet-summary': 'Se decide tras {rounds} rondas sin bajas',
  leads:
    'Por delante: {name}, {by, select, defence {por defender} tanks {con más tanques} other {más cerca del centro}}.',
  'damage-title': 'Daños en el búnker',
  'damage-task':
    'Este búnker aguanta tres impactos, y sus casillas marcan dos. Remátalo sin hacer caso del guardia.',
  'damage-moral':
    'Cada impacto agrieta el búnker. Esperar no sirve: tras 10 rondas sin bajas gana quien tenga más tanques, y luego el más cercano al centro.',
  'party-rule': 'Lanza uno de tus dos tanques: muévelo o dispara.',
  'cry-dodge': '¡Esquivado!',
  'title-dodges': 'Escurridizo',
  'award-dodges': '· {amount} disparos esquivados.',
  'party-title': 'Fiesta: todos a la vez',
  'party-task': 'Todos lanzan a la vez. El azul va a disparar a tu tanque más cercano a él: apártalo.',
  'party-moral':
    'Los movimientos van antes que los disparos, así que esquivar vale tanto como destruir. Pero solo actúa uno de tus tanques, y el otro es un blanco.',
  'party-points':
    'Destruir o esquivar vale 3, un roce 1 y perder un tanque −1. Los tanques del líder valen 1 más.',
  'partner-title': 'Aliados',
  'partner-task':
    'El círculo amarillo es tu aliado. Dispara por encima de él y destruye el cuadrado cercano.',
  'partner-moral': 'Los aliados comparten forma, no pueden dispararse y ganan juntos.',
  'puzzle-title': 'Encuentra el tiro',
  'puzzle-task': 'Uno de tus círculos tiene un tiro mucho mejor que los demás. Hazlo, con la fuerza justa.',
  'named-foothills': 'Colinas',
  'named-clean-sheet': 'Hoja en blanco',
  'named-duck-pond': 'Estanque de patos',
  'named-the-pass': 'El paso',
  'named-horseshoes': 'Herraduras',
  'named-lake-district': 'Tierra de lagos',
  'named-broken-ridge': 'Sierra rota',
};

export const rules: Translated<typeof catalogue> = {
  'already-placed': 'Los tanques ya están colocados.',
  'place-first': 'Primero coloca tus tanques.',
  'wrong-tank-count': 'Coloca {count, plural, one {# tanque} other {# tanques}}, no {given}.',
  'bad-placement': 'El tanque {tank} {cause}.',
  'outside-zone': 'está fuera de tu zona',
  touching:
    'toca {thing, select, tank {otro tanque} bunker {un búnker} mountain {una montaña} lake {un lago} edge {el borde} other {un obstáculo}}',
  'no-such-tank': 'Ese tanque no existe.',
  'not-your-tank': 'Ese tanque no es tuyo.',
  'tank-dead': 'Ese tanque está destruido.',
  'defender-cannot-move': 'Quien defiende solo puede disparar.',
  'already-acted': 'Ese tanque ya actuó en este turno.',
  'same-tank-again': 'El lanzamiento extra es del tanque que hizo el roce.',

  'page-split':
    'Los bandos no pueden encontrarse: las montañas no dejan paso de un extremo de la hoja al otro.',
  'bunker-misplaced':
    'El búnker del bando {side} debe estar en su mitad de la hoja, sin tocar montañas ni lagos.',
  'no-room': 'En la zona del bando {side} no caben sus tanques.',
  'page-summary':
    '{name}: una hoja de Pencil Battle con {mountains, plural, one {# montaña} other {# montañas}} y {lakes, plural, one {# lago} other {# lagos}}.',

  placed: '{name} coloca {count, plural, one {un tanque} other {# tanques}}.',
  flicked:
    '{name} {action, select, move {se mueve} other {dispara a}} {length} mm{bounced, select, yes {, y el lápiz rebota} other {}}.',
  collided:
    'El tanque se detiene contra {met, select, edge {el borde} tank {un tanque} bunker {un búnker} mountain {una montaña} lake {un lago} other {un obstáculo}}.',
  drowned: 'Al lago: ¡tanque perdido!',
  miss: 'Falla por poco.',
  nick: '¡Un roce!',
  kill: '{target, select, bunker {¡Búnker destruido!} other {¡Una baja!}}',
  'party-call': '{verdict, select, kill {Cae} nick {Roza} other {Casi le da a}} un tanque de {name}.',
  'points-nick': 'roce',
  'points-dodge': 'esquiva',
  'points-loss': 'tanque perdido',
  dodged: '{name} esquiva un disparo.',
  revived: '{name} recibe un tanque nuevo.',
  'why-aim':
    'Si el blanco no se mueve, este disparo acierta cerca del {chance, number, percent} de las veces.',
  'why-dodge': 'Mueve este tanque: esquivar un disparo te da puntos.',
  again: 'Repite el mismo tanque.',
  'why-place': 'La formación sugerida reparte tus tanques por la hoja.',
  'why-shoot': 'Este disparo causa una baja cerca del {chance, number, percent} de las veces.',
  'why-wait': 'Este disparo difícilmente acertará, pero deja tus tanques donde están.',
  'why-move': 'Así el tanque pasa de estar a {from} mm del enemigo más cercano a estar a unos {to} mm.',
  'tally-nicks': 'Roces',
  'tally-stray': 'Grados de desvío, en total',
  'end-last-standing': 'El último bando con tanques en la hoja.',
  'end-bunker': 'El búnker ha caído.',
  'end-round-limit':
    'Tras demasiadas rondas sin bajas, gana quien defiende; si nadie defiende, quien tenga más tanques, y luego el tanque más cercano al centro.',
  'bunker-hit': 'El búnker recibe un impacto, y caerá con {left, plural, one {uno más} other {# más}}.',
};
