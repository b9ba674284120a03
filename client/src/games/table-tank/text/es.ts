// Model-translated.
import type { catalogue } from '@tabletop-tanks/shared/games/table-tank/rules/phrases';
import type { Translated } from '../../../text/translate';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  map: 'Mapa',
  'map-note': '{width} × {height}',
  die: 'Dado barril',
  'die-range': '1–{die}',
  'die-summary': 'Dado 1–{die}',
  revivals: 'Vidas extra',
  'revivals-left': '{revivals, plural, =0 {última vida} one {+# vida} other {+# vidas}}',
  'may-end-on-start': 'Se puede acabar donde se empezó',
  level: 'Nivel {level}',
  'level-up': '¡Nivel {level}!',
  out: 'Fuera',
  'passive-fire': '¡Fuego pasivo!',
  'ice-step': '+1 por hielo',

  north: 'norte',
  east: 'este',
  south: 'sur',
  west: 'oeste',
  step: 'Paso',
  arrive: 'Llegar',
  guard: 'Vigilar',
  'step-to': 'Paso al {direction}',
  'arrive-to': 'Llegar mirando al {direction}',
  'guard-to': 'Vigilar el {direction}',
  'start-over': 'Reiniciar',
  fire: 'Fuego',
  confirm: 'Confirmar',
  'confirm-fatal': 'Ir igual',
  'rolled-label': 'El barril marca {roll}',

  'their-roll':
    '{name} debe avanzar {steps, plural, one {# paso} other {# pasos}}{ice, select, yes {, uno de ellos por el hielo} other {}}.',
  'pick-stop':
    'Avanza exactamente {steps, plural, one {# paso} other {# pasos}}{ice, select, yes { (uno por el hielo)} other {}}. Elige una casilla marcada o ve paso a paso.',
  'steps-left': '{steps, plural, one {Falta # paso} other {Faltan # pasos}}.',
  'boxed-in': 'No tienes salida. Elige hacia dónde mirar.',
  'fatal-stop': 'Si paras aquí, {name} te destruye antes de que dispares.',
  'fatal-shot': 'Ese disparo abre una línea de tiro, y {name} te destruye.',
  'will-destroy': 'Tu disparo destruye a {name}.',
  'will-break':
    'Tu disparo rompe {terrain, select, steel {el acero} other {{count, plural, one {un ladrillo} other {# ladrillos}}}}. Elige hacia dónde vigilar.',
  'will-miss': 'Tu disparo no hace nada aquí. Elige hacia dónde vigilar.',
  'could-hit': 'Tienes un objetivo en tu línea de tiro y no vas a disparar.',
  'could-break': 'Si quieres, dispara para romper el muro. Elige hacia dónde vigilar.',
  'no-range': 'Un tanque de nivel 1 no puede disparar desde un bosque. Elige hacia dónde vigilar.',
  'pick-guard': 'Elige hacia dónde vigilar: destruyes a quien pare en tu línea de tiro.',
  npc: 'un NPC',
  legend: 'Las casillas rayadas son líneas de tiro: crúzalas, pero nunca pares en ellas.',
  'in-sights': 'Puedes destruirlo',
  'risk-legend': 'El número es tu riesgo de que te destruyan el próximo turno.',
  percent: '{risk, number, percent}',
  'plan-risk': 'Riesgo: {risk, number, percent}.',
  'with-risk': '{place}, riesgo: {risk, number, percent}',
  gesture: 'Toca una casilla marcada',
  'title-guard': 'Al acecho',
  'award-guard': '· {amount, plural, one {un tanque cazado} other {# tanques cazados}} en su línea de tiro.',
  'title-level': 'Galones',
  'award-level': '· ascenso al nivel {amount}.',
  'title-walls': 'Bola de demolición',
  'award-walls': '· {amount} muros derribados.',
  'why-shot': '{name} disparó a {other} en {cell}, y ya no le quedaban vidas.',
  'why-lane': '{other} paró en {cell}, en la línea de tiro de {name}, y ya no le quedaban vidas.',
  'why-points':
    'En 40 rondas no cayó ningún tanque, así que deciden {by, select, revivals {las vidas que quedan} other {los niveles}}: {figures}.',

  'count-steps':
    'Avanza exactamente {steps, plural, one {# paso} other {# pasos}}. Usa las flechas o arrastra desde tu tanque.',
  'steps-title': 'Pasos exactos',
  'steps-task': 'Sacaste un 4 y la bandera está a 2 pasos. Tócala y confirma.',
  'steps-moral':
    'Siempre avanzas exactamente lo que marca el barril. Ir y volver gasta los pasos que sobran, de dos en dos.',
  'lanes-title': 'Fuego pasivo',
  'lanes-task': 'El tanque gris destruye a quien pare en su línea de tiro rayada. Cruza hasta la bandera.',
  'lanes-moral':
    'Cruzar una línea de tiro es seguro; parar en ella es mortal. Cada tanque vigila la suya, también el tuyo.',
  'behind-title': 'Por la espalda',
  'behind-task':
    'El tanque azul vigila su frente. Tu último paso apunta el cañón, así que rodéalo y dispárale por la espalda.',
  'behind-moral':
    'Una doble flecha verde marca una parada con objetivo. Cada baja te da un nivel, y tu nivel es tu alcance.',
  'guard-title': 'Monta guardia',
  'guard-task':
    'Ve hasta la bandera. Antes de confirmar, vigila el este, por donde tiene que venir el enemigo.',
  'guard-moral':
    'Salvo que le des a un tanque, acabas el turno mirando hacia donde quieras. Ahora el enemigo no puede parar a tu lado.',
  'bricks-title': 'Rompe un muro',
  'bricks-task':
    'Toca la casilla junto a los ladrillos. En Llegar, elige la flecha que los mira, y luego pulsa Fuego.',
  'bricks-moral': 'Cualquier tanque rompe ladrillos. Solo el nivel 4 rompe acero.',
  'range-title': 'Alcance',
  'range-task':
    'En el nivel 2 disparas a dos casillas, y los proyectiles cruzan el agua. Destruye el tanque azul.',
  'range-moral':
    'A más nivel, más alcance. En un bosque tu alcance baja en uno, y empezar en el hielo añade un paso.',
  'puzzle-title': 'Encuentra el disparo',
  'puzzle-task':
    'Sacaste un {roll}{ice, select, yes {, y el hielo añade un paso} other {}}. Destruye el tanque de tu rival y sobrevive.',
  'puzzle-moral': 'Solo lo consigue cerca de 1 de cada {odds, number} rutas.',

  ground: 'Suelo',
  ice: 'Hielo',
  forest: 'Bosque',
  water: 'Agua',
  brick: 'Ladrillo',
  steel: 'Acero',
  'base-tool': 'Base',
  'npc-tool': 'NPC',
  'npc-level': 'Nivel',
  facing: 'Orientación',
  width: 'Ancho',
  height: 'Alto',
  'base-help': 'Toca una casilla para llevar allí esta base.',
  'npc-help': 'Toca una casilla para poner un NPC, y otra vez para quitarlo.',
  'enough-npcs': 'El editor coloca hasta {max} NPC.',

  'key-step': 'Dar pasos y luego vigilar',
  stops: 'Dónde parar',
  'stop-words':
    '{cell} mirando al {facing}{prospect, select, target {, con objetivo} fatal {, mortal} other {}}',
  'tank-words':
    '{name}: {cell}, mirando al {facing}, nivel {level}. {lane, select, none {Sin línea de tiro.} other {Su línea de tiro es {lane}.}}',
  'waiting-words': '{name} reaparece en {cell}.',
  'board-words': 'El tablero va de a1, al noroeste, a {corner}, al sureste.',
  'terrain-words': '{terrain}: {cells}.',
  'standard-note': 'Cuatro vidas cada uno. Si nadie ataca, crecen los cañones.',
  blitz: 'Relámpago',
  'blitz-note': 'Una vida cada uno, y los cañones crecen rápido.',
  headquarters: 'Cuartel general',
  'headquarters-note': 'Rompe los ladrillos y dispara primero al suyo.',
  'classic-note': 'Cuatro vidas cada uno. Solo una baja sube el nivel.',
  goal: 'Destruir',
  'goal-tanks': 'Los tanques',
  'first-level': 'Nivel inicial',
  boost: 'Todos suben de nivel',
  'boost-after': '{rounds, plural, =0 {Nunca} other {Tras # rondas sin bajas}}',
  'boost-summary': 'Un nivel para todos tras {rounds, plural, one {# ronda} other {# rondas}} sin bajas',
  'boost-in': 'Nivel +1 en {rounds}',
  'boost-words':
    'Todos los tanques suben de nivel {rounds, plural, one {tras esta ronda} other {en # rondas}}, salvo que caiga alguno.',
  'friend-ahead': 'Tu propio bando está en la línea de tiro, así que no disparas. Elige hacia dónde vigilar.',
  'will-raze': 'Tu disparo destruye el cuartel de {name}.',
  'why-razed': '{name} disparó al cuartel de {other} en {cell}.',
  'headquarters-words': 'El cuartel de {name}: {cell}.',
  'headquarters-tool': 'Cuartel',
  'headquarters-help':
    'Toca una casilla para el cuartel de esta base, y rodéalo de ladrillos. Si lo tocas otra vez, se quita con los siguientes.',
  'boost-title': 'Sin escondites',
  'boost-task': 'Es la quinta ronda sin bajas. Ve a la bandera y fíjate en los dos tanques.',
  'boost-moral':
    'Cada cinco rondas sin bajas todos suben de nivel, así que huir cuesta más. La cuenta está junto al turno.',
  'headquarters-title': 'El cuartel general',
  'headquarters-task':
    'El tanque amarillo es tu aliado, así que su línea es segura. Para ahí y dispara al cuartel azul.',
  'headquarters-moral':
    'Un impacto en un cuartel elimina a todo su bando. Los aliados nunca se disparan, y ganan juntos.',
  'named-matchbox': 'Caja de cerillas',
  'named-back-garden': 'El jardín',
  'named-millpond': 'La represa',
  'named-frozen-ford': 'Vado helado',
  'named-brickworks': 'Ladrillar',
  'named-three-fields': 'Tres campos',
  'named-delta': 'Delta',
  'named-pinwheel': 'Molinete',
  'named-citadel': 'Ciudadela',
  'named-two-forts': 'Dos fuertes',
  'named-two-keeps': 'Dos torreones',
  'named-four-towers': 'Cuatro torres',
};

export const rules: Translated<typeof catalogue> = {
  'wrong-step-count': 'Avanza exactamente {steps, plural, one {# paso} other {# pasos}}, no {given}.',
  'route-off-board': 'La ruta se sale del tablero.',
  'route-blocked':
    'La ruta está bloqueada en {cell} por {by, select, tank {un tanque} headquarters {un cuartel} brick {ladrillo} steel {acero} water {agua} other {{by}}}.',
  'ends-on-start': 'La ruta puede pasar por su casilla inicial, pero no acabar en ella.',
  'boxed-in': 'Tu tanque no tiene ninguna casilla vecina libre, así que se queda donde está.',
  'aim-while-free': 'Tu último paso decide tu orientación. Solo la elige un tanque que no puede moverse.',
  'no-range': 'Un tanque de nivel 1 no puede disparar desde un bosque.',
  'turn-after-hit': 'Un tanque que le da a otro mantiene su orientación.',

  'map-foreign-grid':
    'La cuadrícula usa los símbolos de otro juego, como {symbols}. Cámbialos por . para suelo, # ladrillo, @ acero, % bosque, ~ agua y * hielo.',
  'map-no-grid': 'el mapa no tiene cuadrícula.',
  'map-size': 'el mapa mide {width} × {height}, y cada lado debe tener de {min} a {max} casillas.',
  'map-ragged':
    'esta fila tiene {length, plural, one {# casilla} other {# casillas}}, y la primera tiene {width}.',
  'map-symbol': '“{symbol}” no es un símbolo de mapa. Usa . * % ~ # @ o una base del 1 al 4.',
  'map-few-bases': 'el mapa necesita al menos dos bases, marcadas con 1 y 2.',
  'map-repeated-base': 'la base {base} está dos veces en el mapa.',
  'map-skipped-base': 'hay una base {base}, pero falta la base {missing}.',
  'map-bad-version': 'escribe la versión así: “version: 2”.',
  'map-bad-name': 'el nombre debe tener de 1 a {max} caracteres imprimibles.',
  'map-bad-base-line': 'escribe una base así: “base 1 facing south”.',
  'map-bad-npc-line': 'escribe un NPC así: “npc c2 level 2 facing south”, con un nivel de 1 a 4.',
  'map-unknown-line':
    '“{text}” no es una fila de la cuadrícula ni una línea name, version, base, headquarters o npc.',
  'map-repeated-line': '“{subject}” aparece dos veces.',
  'map-absent-base': 'la base {base} no está en la cuadrícula.',
  'map-npc-off-board': 'el NPC de {cell} está fuera del tablero.',
  'map-npc-on-base': 'el NPC de {cell} está sobre una base.',
  'map-npc-on-npc': 'ya hay un NPC en {cell}.',
  'map-npc-on-obstacle':
    'el NPC de {cell} está sobre {terrain, select, brick {ladrillo} steel {acero} water {agua} other {{terrain}}}.',
  'map-many-npcs': 'un mapa tiene como máximo {max} NPC.',
  'map-crowded-cell': 'una celda contiene “{text}”. Pon cada símbolo en su propia celda.',
  'map-empty-row': 'La línea {line} está vacía y se leyó como una fila de suelo. Bórrala si no lo es.',
  'map-empty-column': 'La columna {column} está vacía y se leyó como suelo. Bórrala si no es parte del mapa.',
  'map-spacer-row': 'La línea {line} está vacía y se omitió. Ponle un punto si es una fila de suelo.',
  'map-long-title': 'El título se recortó a {max} caracteres.',
  'stage-symbol': '“{symbol}” no es un símbolo de fase. Usa . # @ % ~ o -.',
  'stage-ragged':
    'esta fila tiene {length, plural, one {# media casilla} other {# medias casillas}}, y una fase tiene {width}.',
  'stage-height': 'al no tener bases, se lee como una fase, que tiene {side} filas, no {count}.',
  'stage-not-rows': 'map: debe ser una lista de {side} cadenas.',
  'stage-row-count': 'map: tiene {count, plural, one {# fila} other {# filas}}, y una fase tiene {side}.',
  'stage-token-count':
    'map, fila {row}: tiene {count, plural, one {# casilla} other {# casillas}}, y una fase tiene {side}.',
  'stage-token':
    'map, fila {row}, casilla {column}: “{token}” no es X, R, F, S, E, EE, ni B o T con dígitos hexadecimales.',
  'stage-simplified':
    'La fase se simplificó a 13 × 13: {mixed, plural, =0 {ninguna casilla estaba a medio llenar} one {# casilla estaba a medio llenar y quedó con un solo terreno} other {# casillas estaban a medio llenar y quedaron con un solo terreno}}. Las bases están en a1 y m13{cleared, plural, =0 {} one {, y una de esas casillas se convirtió en suelo} other {, y ambas casillas se convirtieron en suelo}}.',
  'map-base-in-lane': 'La base {base} está en la línea de tiro del NPC de {cell}.',
  'map-base-cut-off': 'Desde la base {base} no se puede llegar a la base {other}, ni rompiendo ladrillos.',
  'map-summary':
    '{name}: un mapa de Table Tank, de {width} × {height}, con {bases} bases y {npcs, plural, one {# NPC} other {# NPC}}.',

  npc: 'El NPC de {cell}',
  drove:
    '{name} avanza {steps, plural, one {# paso} other {# pasos}} hasta {cell} y mira al {facing, select, north {norte} east {este} south {sur} west {oeste} other {{facing}}}.',
  stayed:
    '{name} no tiene salida en {cell} y mira al {facing, select, north {norte} east {este} south {sur} west {oeste} other {{facing}}}.',
  revived: '{name} reaparece en {cell}.',
  fired: '{name} dispara.',
  'fired-passively': '¡{name} dispara primero!',
  broke: 'Se rompe {terrain, select, brick {el ladrillo} steel {el acero} other {el bloque}} de {cell}.',
  destroyed: '{name} salta por los aires.',
  'knocked-out': '{name} salta por los aires y queda fuera.',
  promoted: '{name} sube al nivel {level}.',
  turned:
    '{name} gira hacia el {facing, select, north {norte} east {este} south {sur} west {oeste} other {{facing}}}.',
  'why-wins': 'Este disparo gana la partida.',
  'why-doomed': 'Al parar aquí pierdes el tanque, pero las demás paradas no parecen mejores.',
  'why-stop':
    '{deed, select, kill {Desde {cell} tu disparo destruye un tanque, y} break {Desde {cell} tu disparo rompe un muro, y} other {En {cell},}} {rolls, plural, =0 {ninguna tirada permite} one {# de cada {die} tiradas permite} other {# de cada {die} tiradas permiten}} que te destruya quien juega después.',
  'tally-openings': 'Tiradas con disparo',
  'tally-steps': 'Suma de las tiradas',
  'tally-lowest': 'Tiradas de 1',
  'tally-highest': 'Tiradas máximas',
  'end-last-standing': 'El último tanque sobre la mesa.',
  'end-round-limit': 'Tras 40 rondas sin bajas, deciden las vidas extra restantes y luego los niveles.',
  'friend-in-lane': 'No puedes disparar a un aliado ni a tu propio cuartel.',
  'no-headquarters':
    'Este mapa no tiene cuartel para la base {base}. Elige uno que lo tenga, o añádelo en el editor.',
  'map-bad-headquarters-line': 'escribe un cuartel así: “headquarters 1 at d1”.',
  'map-skipped-headquarters': 'hay un cuartel {base}, pero falta el cuartel {missing}.',
  'map-headquarters-misplaced':
    'el cuartel de {cell} necesita una casilla libre del tablero, en la que pueda estar un tanque.',
  'map-never-meet': 'Dos bots jugaron en este mapa y nunca llegaron a tenerse a tiro.',
  boosted: 'Demasiada calma: todos los tanques suben de nivel.',
  razed: '¡Cae el cuartel de {name}!',
  'end-headquarters': 'Ha caído el cuartel general.',
  'stage-bases-moved': 'Esas esquinas no se comunican, así que las bases se movieron a {first} y {second}.',
};
