import type { Translated } from '../../../text/translate';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  draw: 'Dibuja tu emblema',
  'draw-for': 'Dibujo de {name}',
  pad: 'Hoja de dibujo',
  'pad-hint': 'Ondea en tu tanque y acompaña a tu nombre.',
  'pad-keys': 'Las flechas mueven el lápiz. Espacio traza hasta él. Dos veces Espacio termina la línea.',
  'pad-full': 'No caben más líneas. Deshaz una para seguir dibujando.',
  'pen-up': 'Lápiz levantado en {x}, {y}. Líneas: {count}.',
  'pen-down': 'Lápiz apoyado en {x}, {y}. Líneas: {count}.',
  clear: 'Borrar',
  done: 'Listo',
  others: 'Dibujos de los demás',
  'clear-one': 'Borrar el dibujo de {name}',
  'ask-clear': '¿Borrar el dibujo de {name}?',
  'clear-cost': 'Desaparece para todos. No podrá mostrar otro en esta partida ni en sus revanchas.',
  'really-clear': 'Sí, borrarlo',
};
