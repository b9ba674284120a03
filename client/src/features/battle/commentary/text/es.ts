import type { Translated } from '../../../../text/translate';
import { anyOf } from './any-of';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  npc: 'un NPC',
  owned: '{tank} de {name}',
  'one-of': 'un tanque de {name}',
  'a-miss': 'Un fallo.',

  'base-kill': anyOf(
    '¡{by} arrasa la base de {other}!',
    '¡Cae la base de {other}, gracias a {by}!',
    '¡{by} deja en ruinas la base de {other}!',
  ),
  kill: anyOf('¡{by} destroza a {victim}!', '¡{by} hace volar a {victim}!', '¡{by} acaba con {victim}!'),
  ambush: anyOf(
    '¡{by} estaba esperando y caza a {victim}!',
    '¡{by} embosca a {victim}!',
    '¡{by} pilla a {victim} en su línea de tiro!',
  ),
  drowning: anyOf(
    '¡Chof! {name} se mete en el lago.',
    '{name} descubre que los tanques no flotan.',
    'Glu, glu. {name} aparca en el lago.',
  ),
  'base-hit': anyOf(
    '¡{by} agrieta la base de {other}!',
    '¡{by} sacude la base de {other}!',
    '¡{by} abre un boquete en la base de {other}!',
  ),
  stun: anyOf(
    '¡{by} cortocircuita a {target}!',
    '¡{by} deja a oscuras a {target}!',
    '¡Zas! {by} paraliza a {target}.',
  ),
  wound: anyOf(
    '{by} hace {amount} de daño a {target}.',
    '{by} le quita {amount} a {target}.',
    '{by} sacude a {target}: {amount} de daño.',
  ),
  nick: anyOf(
    '¡{by} roza a {victim} y repite!',
    'Solo un roce a {victim}. ¡{by} tira otra vez!',
    '{by} araña a {victim}. ¡Otra vez!',
  ),
  bounce: anyOf(
    '¡Clonc! El golpe de {by} rebota en {target}.',
    '{by} ni abolla a {target}.',
    '{by} solo le raya la pintura a {target}.',
  ),
  boost: anyOf(
    '¡Demasiada calma! Todos suben de nivel.',
    'Nadie dispara, así que todos suben de nivel.',
    'Cañones más grandes para todos: un nivel más.',
  ),
  'near-miss': anyOf(
    '¡{by} falla por un pelo contra {victim}!',
    '¡Uy! {by} casi le da a {victim}.',
    '¡{by} falla por muy poco contra {victim}!',
  ),
  miss: anyOf('{by} falla.', 'Fallo de {by}.', '{by} dispara y falla.'),
  wall: anyOf('{by} derriba un muro.', '{by} abre una puerta nueva.', '{by} hace volar ladrillos.'),
  smoke: anyOf(
    '{by} desaparece entre el humo.',
    '{by} se esconde en una nube.',
    '{by} lanza una cortina de humo.',
  ),
  return: anyOf('{name} vuelve con ganas de más.', '{name} estrena tanque.', '{name} vuelve a la pelea.'),
  bump: anyOf('{by} frena en seco.', 'Pum. {by} no pasa de ahí.', '{by} se queda sin camino.'),
  drive: anyOf('{by} se pone en marcha.', '{by} sigue rodando.', '{by} cambia de sitio.'),

  'own-goal': anyOf('¡Autogol! {deed}', '¡Uy, era de los suyos! {deed}', '¡Fuego amigo! {deed}'),
  'double-kill':
    '{count, plural, =2 {¡Doblete!} =3 {¡Triplete!} other {¡# de golpe!}} ¡{by} se lleva {count} de un tiro!',
  comeback: anyOf(
    '¡Qué remontada! {deed}',
    '¡Perdía por {count} y remonta! {deed}',
    '¡Cambian las tornas! {deed}',
  ),
  revenge: anyOf('¡Venganza! {deed}', '¡Se la devuelve! {deed}', '¡Cuenta saldada! {deed}'),
  underdog: anyOf('¡Matagigantes! {deed}', '¡El tamaño no lo es todo! {deed}', '¡Pequeño pero matón! {deed}'),
  'first-blood': anyOf(
    '¡Primera baja! {deed}',
    '¡{name} abre el marcador! {deed}',
    '¡Cae el primero! {deed}',
  ),
  rampage: anyOf('¡{count} seguidos! {deed}', '¡Van {count} sin respuesta! {deed}', '¡Imparable! {deed}'),
  'cold-streak': anyOf(
    'Van {count} fallos seguidos de {name}.',
    '{name} vuelve a fallar: {count} seguidos.',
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
