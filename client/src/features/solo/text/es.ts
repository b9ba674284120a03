import type { catalogue } from '@tabletop-tanks/shared/solo/phrases';
import type { Translated } from '../../../text/translate';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  'campaign-of': '{game}: la campaña',
  missions: 'Todas las misiones',
  stars: '{count} de {most} estrellas',
  'not-earned': 'No conseguida',
  against: 'Contra {name}',
  courier: 'Correo',
  briefing: 'Órdenes',
  begin: 'Empezar',
  'carry-on': 'Seguir',
  turn: 'Turno',
  restart: 'Volver a empezar',
  'ask-restart': '¿Volver a empezar esta misión?',
  'restart-cost': 'Este intento se pierde. Tus estrellas se quedan.',
  'objective-destroy': 'Gana en {turns} turnos como mucho',
  'objective-target': 'Destruye el tanque del aro en {turns} turnos como mucho',
  'objective-survive': 'Resiste {turns} turnos',
  'objective-escort': 'Lleva al correo a la bandera en {turns} turnos como mucho',
  'objective-hold': 'Impide que el enemigo llegue a la bandera durante {turns} turnos',
  'feat-turns': 'Hazlo en {count} turnos',
  'feat-losses':
    '{count, plural, =0 {No pierdas ningún tanque} one {Pierde como mucho un tanque} other {Pierde como mucho # tanques}}',
  'feat-kills': '{count, plural, one {Destruye un tanque} other {Destruye # tanques}}',
  'mission-won': 'Misión cumplida',
  'mission-lost': 'Misión fallida',
  'next-mission': 'Siguiente misión',
  'defeat-destroyed': 'Te han vencido. Los dados son nuevos en cada intento.',
  'defeat-out-of-turns': 'Se acabaron los turnos.',
  'defeat-escort-lost': 'El correo ha sido destruido.',
  'defeat-flag-taken': 'El enemigo llegó a la bandera.',
  'daily-lead': 'Tienes tres intentos en cada uno. Resuelve cualquiera para mantener tu racha.',
  'daily-solved': '{tries, plural, one {Resuelto a la primera} other {Resuelto en # intentos}}',
  'daily-missed': 'Fallado hoy',
  'tries-left': '{count, plural, one {Último intento} other {Quedan # intentos}}',
  streak: '{count, plural, one {Racha: # día} other {Racha: # días}}',
  'best-streak': 'Tu récord es {count}',
  'share-result': 'Tu resultado, para compartir',
  'no-spoilers': 'No revela nada.',
  'come-back': 'No revela nada. A medianoche hay posiciones nuevas.',
  'nobody-yet': 'Nadie ha probado aún el de hoy.',
  'play-today': 'Jugar el de hoy',
  commander: 'Comandante',
};

export const rules: Translated<typeof catalogue> = {
  'why-mission-attack':
    'Ataca {role, select, flag {al enemigo más cercano a la bandera} courier {al enemigo más cercano al correo} other {al tanque del aro}}: {chance, number, percent} de destruirlo.',
  'why-mission-line-up':
    'Desde ahí este tanque puede atacar {role, select, flag {al enemigo más cercano a la bandera} courier {al enemigo más cercano al correo} other {al tanque del aro}}.',
  'why-mission-approach':
    'Acércate {role, select, flag {al enemigo más cercano a la bandera} courier {al enemigo más cercano al correo} other {al tanque del aro}}.',
  'why-mission-hurry':
    'Acércate: {turns, plural, one {solo te queda este turno} other {solo te quedan # turnos}} para ganar.',
  'why-mission-keep-away':
    'Mantén la distancia: solo tienes que resistir {turns, plural, one {este turno} other {# turnos más}}.',
  'why-mission-fall-back': 'Acércate a la bandera que debes defender.',
  'why-mission-block-flag': 'Desde ahí impides que el enemigo tome la bandera en su próximo turno.',
  'why-mission-clear-road': 'Este disparo quita un tanque del camino del correo.',
};
