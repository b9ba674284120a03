import type { Translated } from '../../../../text/translate';
import { anyOf } from './any-of';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  npc: 'un tanque neutral',
  owned: '{tank} de {name}',
  'one-of': 'un tanque de {name}',
  'a-miss': 'Un fallo.',

  'base-kill': anyOf(
    '¡{by} arrasó la base de {other}!',
    '¡Cayó la base de {other}, gracias a {by}!',
    '¡{by} dejó en ruinas la base de {other}!',
  ),
  kill: anyOf('¡{by} destrozó a {victim}!', '¡{by} hizo volar a {victim}!', '¡{by} acabó con {victim}!'),
  ambush: anyOf(
    '¡{by} estaba esperando y cazó a {victim}!',
    '¡{by} emboscó a {victim}!',
    '¡{by} pilló a {victim} en su línea de tiro!',
  ),
  drowning: anyOf(
    '¡Chof! {name} se metió en el lago.',
    '{name} descubrió que los tanques no flotan.',
    'Glu, glu. {name} aparcó en el lago.',
  ),
  'base-hit': anyOf(
    '¡{by} agrietó la base de {other}!',
    '¡{by} sacudió la base de {other}!',
    '¡{by} abrió un boquete en la base de {other}!',
  ),
  stun: anyOf(
    '¡{by} cortocircuitó a {target}!',
    '¡{by} dejó a oscuras a {target}!',
    '¡Zas! {by} paralizó a {target}.',
  ),
  wound: anyOf(
    '{by} hizo {amount} de daño a {target}.',
    '{by} le quitó {amount} a {target}.',
    '{by} sacudió a {target}: {amount} de daño.',
  ),
  dodge: anyOf('¡{by} lo vio venir y esquivó!', '¡{by} ya no estaba allí!', '¡Qué quiebro de {by}!'),
  graze: anyOf('{by} rozó a {victim}.', 'Solo un roce de {by} a {victim}.', '{by} arañó a {victim}.'),
  nick: anyOf(
    '¡{by} rozó a {victim} y ganó otro tiro!',
    'Solo un roce a {victim}. ¡{by} ganó otro tiro!',
    '{by} arañó a {victim}. ¡Otra vez!',
  ),
  bounce: anyOf(
    '¡Clonc! El golpe de {by} rebotó en {target}.',
    '{by} ni abolló a {target}.',
    '{by} solo le rayó la pintura a {target}.',
  ),
  boost: anyOf(
    '¡Demasiada calma! Todos subieron de nivel.',
    'Nadie disparaba, así que todos subieron de nivel.',
    'Cañones más grandes para todos: un nivel más.',
  ),
  'near-miss': anyOf(
    '¡{by} falló por un pelo contra {victim}!',
    '¡Uy! {by} casi le dio a {victim}.',
    '¡{by} falló por muy poco contra {victim}!',
  ),
  miss: anyOf('{by} falló.', 'Fallo de {by}.', '{by} disparó y falló.'),
  'aimed-miss': anyOf(
    '{by} falló contra {victim}.',
    '{by} disparó a {victim} y falló.',
    '{by} no acertó a {victim}.',
  ),
  wall: anyOf('{by} derribó un muro.', '{by} reventó un muro.', '{by} hizo volar ladrillos.'),
  smoke: anyOf(
    '{by} desapareció entre el humo.',
    '{by} se escondió en una nube.',
    '{by} lanzó una cortina de humo.',
  ),
  return: anyOf('{name} volvió con ganas de más.', '{name} estrenó tanque.', '{name} volvió a la pelea.'),
  bump: anyOf('{by} frenó en seco.', 'Pum. {by} no pasó de ahí.', '{by} se quedó sin camino.'),
  advance: anyOf('{by} se acercó.', '{by} avanzó.', '{by} ganó terreno.'),
  retreat: anyOf('{by} retrocedió.', '{by} se alejó.', '{by} se replegó.'),
  drive: anyOf('{by} condujo hasta {place}.', '{by} se movió a {place}.', '{by} rodó hasta {place}.'),

  'own-goal': anyOf('¡Autogol! {deed}', '¡Uy, era de los suyos! {deed}', '¡Fuego amigo! {deed}'),
  'double-kill':
    '{count, plural, =2 {¡Doblete!} =3 {¡Triplete!} other {¡# de golpe!}} ¡{by} se llevó {count} de un tiro!',
  comeback: anyOf(
    '¡Qué remontada! {deed}',
    '¡Perdía por {count} y remontó! {deed}',
    '¡Cambian las tornas! {deed}',
  ),
  revenge: anyOf('¡Venganza! {deed}', '¡Se la devolvió! {deed}', '¡Cuenta saldada! {deed}'),
  underdog: anyOf('¡Matagigantes! {deed}', '¡El tamaño no lo es todo! {deed}', '¡Pequeño pero matón! {deed}'),
  'first-blood': anyOf(
    '¡Primera baja! {deed}',
    '¡{name} abrió el marcador! {deed}',
    '¡Cayó el primero! {deed}',
  ),
  rampage: anyOf('¡{count} seguidos! {deed}', '¡Van {count} sin respuesta! {deed}', '¡Imparable! {deed}'),
  'cold-streak': anyOf(
    'Van {count} fallos seguidos de {name}.',
    '{name} volvió a fallar: {count} seguidos.',
    '{count} fallos seguidos. ¿Necesita gafas {name}?',
  ),
  'last-tank': anyOf(
    '{line} A {name} le queda un tanque.',
    '{line} Último tanque de {name}.',
    '{line} El último tanque de {name} resiste solo.',
  ),
  'wiped-out': anyOf(
    '{line} {name} queda fuera.',
    '{line} Era el último de {name}.',
    '{line} A {name} no le queda nada.',
  ),

  'title-comeback': 'Nunca se rinde',
  'award-comeback': '· remontada de {amount} tanques.',
  'title-double-kill': 'Dos pájaros de un tiro',
  'award-double-kill': '· {amount} tanques de un disparo.',
  'title-underdog': 'Matagigantes',
  'award-underdog':
    '· {amount, plural, one {un tanque más grande derribado} other {# tanques más grandes derribados}}.',
  'title-ace': 'As de los tanques',
  'award-ace': '· {amount} tanques destruidos.',
  'title-revenge': 'Ojo por ojo',
  'award-revenge': '· {amount, plural, one {una cuenta saldada} other {# cuentas saldadas}}.',
  'title-first-blood': 'Gatillo rápido',
  'award-first-blood': '· la primera baja.',
  'title-drowning': 'Al mando del submarino',
  'award-drowning': '· {amount, plural, one {un tanque} other {# tanques}} a remojo.',
};
