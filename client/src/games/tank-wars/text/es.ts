// Model-translated.
import type { catalogue } from '@tabletop-tanks/shared/games/tank-wars/rules/phrases';
import type { Translated } from '../../../text/translate';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  table: 'Mesa',
  'table-note': '{count, plural, one {# obstáculo} other {# obstáculos}}',
  budget: 'Presupuesto en cp',
  rounds: 'Límite de rondas',
  cp: '{cost} cp',
  'round-count': '{rounds, plural, one {# ronda} other {# rondas}}',
  status: '{tanks, plural, one {# tanque} other {# tanques}} · {score, number, ::.#} ptos',

  'move-value': '{value}″',
  'range-value': '{value}″',
  'damage-value': '{value}D6',
  'armor-value': '{value}D6',
  'card-facts':
    '{hitPoints} puntos de vida · radio de giro {radius, number, ::.##} pulg · le aciertan con {hitOn}+',
  'card-guns':
    '{attacks, plural, =0 {Sin cañón} one {Un ataque de cañón de {dice}D6} other {# ataques de cañón de {dice}D6}}',

  rocket: 'Cohete',
  'explosive-shell': 'Proyectil explosivo',
  'smoke-launcher': 'Lanzahumo',
  'shield-generator': 'Generador de escudo',
  emp: 'PEM',
  'automatic-fire': 'Fuego automático',
  'artillery-cannon': 'Cañón de artillería',
  'close-combat-weapon': 'Arma cuerpo a cuerpo',
  'rocket-about': 'Dos veces por partida, suma 2D6 a un impacto de cañón.',
  'explosive-shell-about':
    'Un impacto también daña a todo tanque a 2 pulg o menos, aliados incluidos, con un dado menos.',
  'smoke-launcher-about':
    'En lugar de un ataque de cañón: los enemigos necesitan 1 más para acertarle hasta su próximo turno.',
  'shield-generator-about':
    'Sustituye un cañón. Sus dados de Daño se restan de todo ataque que cruce un anillo tan ancho como su Alcance.',
  'emp-about':
    'Sustituye un cañón. Cada turno puede inutilizar a todos los enemigos en un campo tan ancho como su Alcance.',
  'automatic-fire-about': 'Un ataque de cañón más en cada turno.',
  'artillery-cannon-about': 'Dispara por encima de los obstáculos.',
  'close-combat-weapon-about': 'Sustituye un cañón. Llega a media pulgada, y cada punto en Daño da 2D6.',

  'pirates-about': 'Asaltantes rápidos, con cohetes para el primer golpe.',
  'iron-wall-about': 'Blindaje grueso que avanza entre el humo.',
  'hornets-about': 'Un enjambre que se lanza al cuerpo a cuerpo.',
  'long-guns-about': 'Proyectiles pesados, desde lejos y por encima de muros.',
  'thunderheads-about': 'Cañones pesados y un PEM para frenar al enemigo.',
  'juggernaut-about': 'Unas pocas máquinas que no paran de disparar.',
  'more-armies': 'Más ejércitos, o crea el tuyo',
  'pick-army': 'Elige un ejército de hasta {budget} cp. Será secreto hasta que todo el mundo haya elegido.',
  'army-note': '{tanks, plural, one {# tanque} other {# tanques}} · {cost} cp',
  'open-garage': 'Crear el mío en el taller',
  'leave-garage': 'Volver a los ejércitos',
  'field-army': 'Usar este ejército',

  'garage-lead': 'Diseña tanques y guárdalos como ejércitos para tus partidas.',
  army: 'Ejército',
  'army-name': 'Nombre del ejército',
  'tank-name': 'Nombre del tanque',
  'new-army': 'Crear otro',
  'new-army-name': 'Mi ejército',
  'from-scratch': 'Desde cero',
  'delete-army': 'Eliminar ejército',
  'add-tank': 'Añadir tanque',
  'copy-tank': 'Duplicar',
  'full-army': 'Un ejército tiene como máximo {max} tanques.',
  class: 'Clase',
  specialty: '{mounts, plural, one {Especialidad} other {Especialidades, hasta #}}',
  'points-left': '{left, plural, one {Queda #} other {Quedan #}} de {points} Puntos de Sistema',
  'at-lowest': 'El {stat} ya está en su valor gratuito.',
  'at-cap': 'El {stat} ya está en el tope de este tanque, así que un punto no añadiría nada.',
  'cost-of-budget': '{cost} de {budget} cp',
  share: 'Compartir enlace',
  'share-link': 'Enlace a este ejército',
  load: 'Abrir archivo…',
  print: 'Imprimir fichas',
  'not-army': 'El archivo no es un ejército.',
  odds: 'Probabilidades contra',
  'odds-table': 'Tabla de probabilidades',
  'odds-attack': 'Un ataque',
  'odds-hit': 'Acierto',
  'odds-damage': 'Daño',
  'odds-kill': 'Baja',
  'odds-mean': 'Media',
  'odds-gun': 'Cañón',
  'odds-rocket': 'Con cohete',
  'odds-close': 'Cuerpo a cuerpo',
  'odds-emp': 'PEM, inutilizar',
  'odds-reply': 'Si te ataca',
  percent: '{chance, number, ::percent .#}',
  mean: '{mean, number, ::.00}',

  'place-hint': 'Arrastra tus tanques, o deja esta formación.',
  'they-place': '{name} está colocando su ejército.',
  'turn-left': 'Girar a la izquierda',
  'turn-right': 'Girar a la derecha',
  'look-hint': 'Toca cualquier tanque para ver su ficha.',
  'badge-safe': 'Fuera de su mira',
  'safe-words': 'Ningún enemigo puede apuntar ahí a {name} el próximo turno.',
  'reach-words': 'El próximo turno alcanza hasta {reach, number} pulg.',
  'why-own-blast':
    'En la ronda {round}, la explosión de un proyectil de {tank} destruyó a {victim}, el último tanque de {name}.',
  'stat-line':
    '{name} ({design}): {hitPoints}/{full} PV, Avance {move}, Alcance {range}, Daño {damage}D6, Blindaje {armor}D6',
  'order-hint':
    '{options, select, both {Toca los puntos o un enemigo.} move {Toca los puntos para mover.} attack {Toca un enemigo marcado.} other {Aún puede lanzar humo.}}',
  roster: 'Los tanques del bando que juega',
  'to-act': '{name}: {state, select, ready {aún puede {tasks}} disabled {inutilizado} other {ya actuó}}',
  'may-move': 'moverse',
  'may-attack': 'atacar',
  'may-smoke': 'lanzar humo',
  'drive-and-fire': 'Avanzar y disparar',
  'drive-and-strike': 'Avanzar y golpear',
  'badge-damage': '{damage, number, percent} de dañar',
  'badge-kill': '{kill, number, percent} de destruir',
  'odds-words': 'Daño {damage, number, percent}, baja {kill, number, percent}.',
  'can-reach': 'A tiro tras moverse.',
  'threat-words': '{name} (daño {damage, number, percent}, baja {kill, number, percent})',
  'danger-words':
    'El próximo turno pueden atacar a {name}: {threats}. En total: daño {damage, number, percent}, baja {kill, number, percent}.',
  verdict:
    '{verdict, select, bounce {Rebota} wound {{result} de daño} disable {Inutilizado} other {¡Destruido!}}',
  bounced: 'Rebota',
  destroyed: '¡Destruido!',
  'key-next': 'Siguiente tanque',
  'title-ground': 'De aquí no me muevo',
  'award-ground': '· {amount} puntos por el terreno.',
  'title-hit': 'Mazazo',
  'award-hit': '· {amount} de daño de un solo golpe.',
  'title-armor': 'Piel de hierro',
  'award-armor': '· {amount} golpes sin un rasguño.',
  'why-last': 'En la ronda {round}, {tank} destruyó a {victim}, el último tanque de {name}.',
  'why-score': 'La ronda {rounds} era la última, así que deciden los puntos: {scores}.',
  'why-centre':
    'La ronda {rounds} era la última, con empate a {score, number, ::.##} puntos. Decide el tanque más cercano al centro: {gaps}.',
  'score-of': '{name} ({score, number, ::.##})',
  'gap-of': '{name} ({gap, number, ::.##} pulg.)',
  ceasefire: 'Sin ataques en la ronda 1.',
  'route-hint': '{targets, select, none {Sin objetivos desde ahí.} other {Puede atacar a {targets}.}}',
  'no-heading': 'No queda Avance suficiente para orientarse así aquí.',
  waypoint: 'Añadir punto de paso',
  drive: 'Avanzar',
  'end-turn': 'Fin de turno',
  'ask-end-turn': '¿Terminar el turno?',
  'end-turn-cost': '{count, plural, one {Un tanque aún puede} other {# tanques aún pueden}} actuar.',
  'none-kept': 'Aún no hay ningún ejército guardado. Cambia este y se guardará.',
  'really-end-turn': 'Sí, terminarlo',
  'lay-smoke': 'Lanzar humo',
  'use-rocket': 'Cohete ×{count}',
  'use-close': 'De cerca',
  fire: 'Fuego',
  strike: 'Golpear',
  'aim-odds':
    '{name}: acierto {hit, number, ::percent .#}, daño {damage, number, ::percent .#}, baja {kill, number, ::percent .#}.',
  'aim-dice':
    '{dice}D6 contra {armor}D6 de blindaje{shield, plural, =0 {} other { y #D6 de escudo}}{smoke, select, yes {, entre humo} other {}}.',
  'aim-short': '{name}: {damage, number, percent} de dañar, {kill, number, percent} de destruir.',
  'short-card': '{name}: {hitPoints}/{full} PV',
  'route-length': '{length, number, ::.0} de {move} pulg.',
  'badge-risk': '{damage, number, percent} riesgo',
  'badge-disable': '{chance, number, percent} de inutilizar',
  resisted: 'Resiste',
  'ran-away': 'Huida: −{points, number, ::.#}',
  'show-reach': 'Ver dónde puede atacar {name}',
  turntable: 'Tu tanque en una plataforma giratoria. Gíralo con las flechas izquierda y derecha.',
  'emp-will':
    'Tu PEM lo alcanza al acabar el turno{odds, select, yes {: {chance, number, percent} de inutilizar.} other {.}}',
  'emp-would':
    'A {radius, number, ::.#} pulg. o menos, tu PEM lo alcanza{odds, select, yes {: {chance, number, percent} de inutilizar.} other {.}}',
  'shield-will':
    '{odds, select, yes {Tu escudo baja su opción de dañarte del {unshielded, number, percent} al {chance, number, percent}.} other {Tu escudo tira {dice}D6 contra sus ataques.}}',
  'shield-inside': 'Está dentro de tu escudo, que solo frena lo que cruza el anillo.',
  'shield-idle': 'No tiene cañón. Tu escudo frena lo que cruza el anillo.',
  'damage-total': 'Daño {total}',
  'armor-total': 'Blindaje {total}',
  'aim-blast': 'La explosión alcanza a {names}.',

  'tray-accuracy': 'Necesita {needed}+',
  miss: 'Fallo',
  disabled: 'Inutilizado',

  'drive-title': 'Avanzar',
  'drive-task': 'Toca la bandera y la ruta se traza sola. Luego pulsa Avanzar.',
  'drive-moral':
    'En cada turno, un tanque recorre como máximo su Avance. Los puntos blancos muestran adónde puede llegar.',
  'radius-title': 'El radio de giro',
  'radius-task':
    'La bandera está cerca, pero tras un muro, y un tanque no puede girar sobre sí mismo. Ve hasta allí y fíjate en la cinta.',
  'radius-moral':
    'Un tanque gira en curvas, más abiertas cuanto más rápido es. Girar gasta Avance, así que importa hacia dónde acabas mirando.',
  'fire-title': 'Avanza y dispara',
  'fire-task':
    'Esquife está fuera de alcance. Acércate, tócalo y dispara. En las lecciones todos los dados sacan 4.',
  'fire-moral':
    'Con 4 o más aciertas. Luego, los dados de Daño menos los de Blindaje se restan de los puntos de vida.',
  'armor-title': 'Blindaje',
  'armor-task':
    'Tienes un disparo de 4 dados. Toca cada enemigo para ver las probabilidades y destruye el que puedas.',
  'armor-moral':
    'En promedio, cada dado de Blindaje anula uno de Daño. Si el blindaje supera a tu cañón, busca otro objetivo.',
  'sight-title': 'Línea de visión',
  'sight-task': 'El muro bloquea tu disparo. Avanza hasta donde veas a Esquife y destrúyelo.',
  'sight-moral':
    'Los obstáculos bloquean los disparos en ambos sentidos. También puedes disparar primero y luego ponerte a cubierto.',
  'rocket-title': 'Una especialidad',
  'rocket-task':
    'Tus 3 dados no atravesarán los 3 de blindaje de Pirata 2. Tócalo, añade un cohete y dispara.',
  'rocket-moral':
    'Un cohete suma 2 dados, dos veces por partida. Es una de las ocho especialidades que puedes montar en el taller.',

  'block-tool': 'Bloque',
  'wall-tool': 'Muro',
  'corner-tool': 'Esquina',
  'rock-tool': 'Roca',
  'obstacle-help':
    'Toca el tapete para añadir un obstáculo, o toca uno para cambiarlo. Evita las zonas claras de salida.',
  'reshape-help':
    'Arrástralo para moverlo; arrastra sus esquinas para darle forma, o el tirador blanco para girarlo. De un punto oscuro sale una esquina nueva.',

  'key-turn': 'Girar el tanque al final de su movimiento',
  'key-confirm': 'Avanzar o disparar',
  obstacle: 'Obstáculo {number}',
  'tank-words':
    '{name}: {card} En {x, number, ::.#}; {y, number, ::.#}, con rumbo {heading, number, integer}°{condition, select, disabled {, inutilizado} smoke {, entre humo} other {}}.',
  'move-words': 'Termina en {x, number, ::.#}; {y, number, ::.#}, con rumbo {heading, number, integer}°.',
  'can-attack': 'Se le puede atacar.',
  'line-up-move': 'Preparar movimiento',
  'standard-note': '100 cp cada uno y una colina en disputa.',
  skirmish: 'Escaramuza',
  'skirmish-note': 'Medio ejército cada uno, en campo abierto.',
  ground: 'Ganar terreno',
  'ground-note': 'Tres zonas marcadas puntúan cada ronda. Cuentan la velocidad y el número.',
  'classic-note': 'El segundo cañón de un Superpesado es gratis, y tan fuerte como el primero.',
  'marked-places': 'Zonas que puntúan',
  'no-places': 'Ninguna',
  hill: 'La colina',
  'three-places': 'Tres',
  'place-together': 'Todos despliegan a la vez',
  'all-place': 'Todos despliegan su ejército en secreto.',
  'place-sealed': 'Formación enviada. Es secreta hasta que estén todas.',
  'place-again': 'Pulsa Listo para enviar esta formación en su lugar.',
  'shared-damage': 'Las armas de un Superpesado comparten su Daño',
  'shared-about':
    'Sus dos armas comparten el Daño: uno de cada tres puntos va a la segunda. Según el reglamento, ambas lo tienen entero.',
  'must-score': 'Sin puntos no hay victoria',
  'weapon-dice': '{weapon} {dice}D6',
  'odds-second': 'Segundo cañón',
  place: 'Zona marcada {number}',
  'held-by': 'En poder de {name}.',
  'second-title': 'Dos cañones',
  'second-task':
    'Tu Superpesado dispara 7 dados, y luego 3. Destruye los dos tanques cercanos, en el orden correcto.',
  'second-moral': 'Sus dos armas comparten el Daño, así que guarda la segunda para blindajes finos.',
  'ground-title': 'La colina',
  'ground-task':
    'Tu aliado amarillo y el enemigo tienen un tanque cada uno en la colina del centro. Sube tú también.',
  'ground-moral':
    'El bando con más tanques en la colina puntúa cada ronda, así que quien se esconde pierde por puntos. En Ganar terreno hay tres zonas así.',
  'no-running': 'Prohibido huir con ventaja',
  running: 'Huir con ventaja cuesta {points, number, ::.#} puntos. Ataca o no te alejes.',
  'puzzle-title': 'Encuentra el ataque',
  'puzzle-task':
    'Tienes un ataque, y puedes moverte antes. Haz el que tenga más opciones de destruir un tanque.',
  'named-the-ring': 'El Ruedo',
  'party-rule': 'Elige adónde ir y a quién disparar.',
  'party-summary': 'Un tanque por persona',
  'party-points':
    'Destruir un tanque da 3 puntos; dañarlo, 1; ocupar el círculo a solas, 3, y perder tu tanque, −1. El tanque de quien lidera vale 1 más.',
  'party-fallback':
    'Si tras los movimientos tu objetivo no está a tiro, atacas al enemigo más cercano que lo esté.',
  'party-artillery-about': 'Dispara por encima de los obstáculos, y suma 2D6.',
  'party-blast-about': 'Un impacto también daña a todo enemigo a 2 pulg o menos, con la mitad de los dados.',
  'party-pick-target': 'Ahora toca a quién disparar.',
  'party-pick-ground': 'Ahora toca adónde ir.',
  'party-odds': 'Si está a tiro: {damage, number, percent} de dañar, {kill, number, percent} de destruir.',
  'party-send':
    '{drives, select, yes {Avanzar} other {Quedarse}} y disparar{aims, select, yes {} other { al más cercano}}',
  'party-in-reach': 'A tiro, si no se mueve.',
  'party-stay': 'Quedarse aquí',
  'party-target-words': 'Objetivo: {name}.',
  ring: 'El círculo',
  bump: '¡Choque!',
  'pick-tank': 'Elige tu tanque.',
  'field-tank': 'Usar este tanque',
  'leave-garage-party': 'Volver a los tanques',
  'gatling-about': 'Dispara dos veces.',
  'howitzer-about': 'Dispara por encima de los obstáculos.',
  'bombard-about': 'Resistente, y daña a todo un grupo.',
  'party-title': 'Fiesta: todos a la vez',
  'party-task':
    'Todos avanzan a la vez, y luego todos disparan. Toca el círculo del centro y después el tanque azul.',
  'party-moral':
    'A solas en el círculo sumas 3, como al destruir un tanque. Pero tus amigos también lo saben, y ahí no hay dónde cubrirse.',
  'named-outpost': 'Puesto avanzado',
  'named-prairie': 'Pradera',
  'named-old-town': 'Casco viejo',
  'named-the-wall': 'La muralla',
  'named-quarry': 'Cantera',
  'named-pirates': 'Piratas',
  'named-iron-wall': 'Muro de hierro',
  'named-hornets': 'Avispones',
  'named-long-guns': 'Cañones largos',
  'named-thunderheads': 'Nubarrones',
  'named-juggernaut': 'Coloso',
};

export const rules: Translated<typeof catalogue> = {
  light: 'Ligero',
  medium: 'Medio',
  heavy: 'Pesado',
  'super-heavy': 'Superpesado',
  move: 'Avance',
  range: 'Alcance',
  damage: 'Daño',
  armor: 'Blindaje',

  'design-name': `{key, select,
    PIRATE_TANK {Pirata} CUTLASS {Alfanje} CORSAIR {Corsario} SKIFF {Esquife}
    HORNET {Avispón} WASP {Avispa} BASTION {Bastión} LANCER {Lancero}
    BOLT {Rayo} GUNNER {Artillero} UMBRELLA {Paraguas} QUEEN {Reina}
    HOWITZER {Obús} BOMBARD {Bombarda} THUNDERHEAD {Nubarrón} JUGGERNAUT {Coloso}
    GATLING {Metralla} GUARDSMAN {Guardia} DRAGOON {Dragón} SCOUT {Explorador}
    COLONEL {Coronel} GENERAL {General} MARSHAL {Mariscal} RANGER {Batidor}
    PLODDER {Remolón} RAIDER {Asaltante} TORTOISE {Tortuga} RUNNER {Mensajero}
    LORRY {Camión} CART {Carreta} JAMMER {Inhibidor} GIANT {Gigante}
    other {{name}}}`,
  'tank-name': '{kind} {number}',
  'bad-tank': 'Tanque {number}, {name}: {cause}',
  'repeated-specialty': 'Sus dos especialidades deben ser distintas.',
  'too-many-specialties':
    'Un tanque {kind} puede tener {mounts, plural, one {una especialidad} other {# especialidades}}.',
  'over-cap': '{stat} {value} supera el tope, que para este tanque {kind} es {cap}.',
  'off-ladder': 'Ningún reparto de puntos da {stat} {value}. Los valores posibles son {values}.',
  'too-many-points': 'Eso requiere {needed} Puntos de Sistema, y un tanque {kind} tiene {points}.',
  'harmless-army': 'Un ejército necesita un tanque con cañón o con Arma cuerpo a cuerpo.',
  'over-budget': 'El ejército cuesta {cost} cp y supera el presupuesto de {budget}.',
  'unspent-points':
    '{name} tiene {unspent, plural, one {# Punto de Sistema} other {# Puntos de Sistema}} sin gastar.',
  'empty-blast': '{name} tiene un solo dado de Daño, así que su explosión no tiene ninguno.',
  'army-summary':
    '{name}: un ejército válido de {tanks, plural, one {# tanque} other {# tanques}}, {cost} cp.',
  'table-split':
    'Los bandos no pueden encontrarse: los obstáculos no dejan paso a ningún tanque de un extremo de la mesa al otro.',
  'obstacle-in-zone':
    'El obstáculo {number} invade una zona de salida: una franja de 8 de fondo en un lado corto, o una esquina de 12 × 12.',
  'table-summary':
    '{name}: una mesa de Tank Wars con {obstacles, plural, one {# obstáculo} other {# obstáculos}}.',

  'place-first': 'Primero coloca tu ejército.',
  'already-placed': 'Los ejércitos ya están colocados.',
  'wrong-tank-count': 'Coloca {count, plural, one {# tanque} other {# tanques}}, no {given}.',
  'outside-zone': 'Su base debe estar dentro de tu zona.',
  'overlaps-tank': 'Su base se superpone a otro tanque.',
  'not-your-tank': 'Ese tanque no es tuyo.',
  'tank-destroyed': 'Ese tanque está destruido.',
  'tank-disabled': 'Ese tanque está inutilizado durante este turno.',
  'already-moved': 'Ese tanque ya se movió en este turno.',
  'path-too-long': 'La ruta mide {length, number} pulgadas, y el tanque avanza {move}.',
  'path-blocked':
    'La ruta choca con {hazard, select, edge {el borde de la mesa} obstacle {un obstáculo} other {otro tanque}}.',
  ceasefire: 'Con tres o cuatro participantes, nadie ataca en la ronda 1.',
  'not-an-enemy': 'El objetivo debe ser un tanque enemigo que esté en la mesa.',
  'no-such-weapon': 'Ese tanque no tiene {weapon, select, gun {cañón} other {Arma cuerpo a cuerpo}}.',
  'no-attack-left': 'A esa arma no le quedan ataques en este turno.',
  'moved-after-attack': 'Un tanque que ataca y luego se mueve no puede volver a atacar.',
  'no-rocket': 'No hay ningún cohete que añadir a ese ataque.',
  'out-of-range':
    'Fuera de alcance: el objetivo está a {gap, number} pulgadas, y el arma llega a {reach, number}.',
  'out-of-sight': 'Un obstáculo bloquea la línea de visión.',
  'no-smoke': 'Ese tanque no tiene Lanzahumo.',
  'already-smoking': 'El humo no se acumula.',

  placed: '{name} coloca {count, plural, one {un tanque} other {# tanques}}.',
  moved: '{tank} recorre {length, number, ::.#} pulg.',
  smoked: '{tank} lanza humo.',
  aimed:
    '{tank} {weapon, select, gun {dispara a} close {ataca de cerca a} other {lanza un pulso a}} {target} y saca {roll} (necesita {needed}): {hit, select, rocket {acierta, con un cohete} yes {acierta} other {falla}}.',
  struck:
    '{cause, select, blast {La explosión alcanza a {victim}: } other {}}{damage} menos {armor} de blindaje{shields, plural, =0 {} other { y # de escudo}}: {result, plural, =0 {sin efecto} other {{cause, select, emp {el pulso pasa} other {{result} de daño}}}}.',
  destroyed: '¡{tank} queda destruido!',
  disabled: '{tank} queda inutilizado.',
  turn: 'Le toca a {name}.',
  'turn-lost': '{name} pierde el turno: un PEM ha inutilizado todos sus tanques.',
  'why-place': 'La formación sugerida mira al centro y deja espacio para avanzar.',
  'why-end':
    'Termina el turno: {attacks, select, none {no hay ningún ataque posible desde aquí} other {los ataques que quedan no lograrían nada}}.',
  'why-smoke': 'Lanza humo: los enemigos necesitarán {needed} o más para acertarle a {tank}.',
  'why-attack': 'Ataca a {target}: {damage, number, percent} de dañar, {kill, number, percent} de destruir.',
  'why-advance': 'Desde ahí, {tank} puede atacar a {target} en este turno.',
  'why-position': 'Esto deja a {tank} a {gap, number, ::.#} pulg del enemigo más cercano.',
  'tally-hits': 'Aciertos',
  'tally-damage': 'Suma de dados de Daño',
  'tally-armor': 'Suma de dados de Blindaje',
  'end-last-standing': 'El último ejército sobre la mesa.',
  'end-all-destroyed': 'Una sola explosión acabó con los últimos tanques de todos los bandos.',
  'end-round-limit':
    'Se acabaron las rondas: gana la puntuación más alta, y luego el tanque más cercano al centro.',
  'place-buried':
    'Hay obstáculos sobre la zona marcada {number}, así que esta mesa no sirve para Ganar terreno.',
  held: '{name} controla la zona {number} y suma {points}.',
  'hill-held': '{name} controla la colina y suma {points}.',
  'why-hold': 'Desde ahí, {tank} cuenta para controlar una zona marcada.',
  'end-no-score': 'Se acabaron las rondas sin que nadie puntuara, así que nadie gana.',
  fled: '{name} huye del combate y pierde {points, number, ::.#} de su puntuación.',
  'party-only': 'Ese tipo de orden solo vale en una fiesta.',
  'party-order': 'En una fiesta se da una sola orden: adónde ir y a quién disparar.',
  'party-one-tank': 'A una fiesta se lleva exactamente un tanque, no {count}.',
  'party-too-big': 'Un Superpesado es demasiado grande para una fiesta.',
  'party-cap': 'En una fiesta, el {stat} llega hasta {cap}D6.',
  'party-range': 'En una fiesta, el Alcance llega hasta {cap} pulg.',
  'party-specialty': 'En una fiesta no hay Lanzahumo, Generador de escudo ni PEM.',
  bumped: '{tank} choca con otro tanque y se detiene.',
  'points-ring': 'círculo',
  'points-wound': 'daño',
  'points-loss': 'tanque perdido',
  'ring-held': '{name} ocupa el círculo.',
  revived: '{tank} vuelve.',
  'why-ring': 'Ocupa el círculo: da {points} puntos si no llega también un enemigo.',
  'why-target':
    'Apunta al tanque marcado. Si está a tiro: {damage, number, percent} de dañar, {kill, number, percent} de destruir.',
  'why-drive': 'No es probable que haya enemigos a tiro, así que colócate para la próxima ronda.',
};
