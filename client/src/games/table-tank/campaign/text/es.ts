import type { Translated } from '../../../../text/translate';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  'blind-side-title': 'El punto ciego',
  'blind-side-briefing':
    'Un tanque solo vigila la casilla que mira. Cuenta los pasos para que el último apunte a su costado o a su espalda.',
  'blind-side-opponent': 'Cadete Pip',
  'blind-side-manner': 'sueña despierto y olvida mirar atrás.',
  'long-shot-title': 'El tiro largo',
  'long-shot-briefing':
    'Ningún tanque cruza el canal, pero un proyectil sí. Destruye los dos tanques grises para llegar al nivel 3 y dispara desde la orilla.',
  'long-shot-opponent': 'Cabo Wick',
  'long-shot-manner': 'se siente a salvo allí y no sabe estarse quieta.',
  'bridge-title': 'El puente',
  'bridge-briefing':
    'Solo hay un camino a la bandera, de una casilla de ancho. Mantén tu línea de tiro sobre él: quien pare ahí es destruido.',
  'bridge-opponent': 'Sargento Ram',
  'bridge-manner': 'va derecho a la bandera y vuelve cuatro veces.',
  'thin-ice-title': 'Hielo fino',
  'thin-ice-briefing':
    'Un turno que empieza en el hielo tiene un paso más. Eso cambia las casillas a las que llegas tú, y también el enemigo.',
  'thin-ice-opponent': 'Capitana Glide',
  'thin-ice-manner': 'prefiere lucirse a parar en sitio seguro.',
  'convoy-title': 'El convoy',
  'convoy-briefing':
    'Un tanque gris corta el único camino, y el correo no tiene proyectiles. Despeja el paso y ponte entre él y el cazador.',
  'convoy-opponent': 'Exploradora Vesper',
  'convoy-manner': 'acecha al tanque más cercano.',
  'hounds-title': 'Los sabuesos',
  'hounds-briefing':
    'Dos cazadores, y tú tienes una sola vida. Para donde pocas tiradas te alcancen y vigila por donde vendrían.',
  'hounds-opponent': 'Los gemelos Fang',
  'hounds-manner': 'atacan cueste lo que cueste.',
  'keep-title': 'El torreón',
  'keep-briefing':
    'No ganarás una pelea contra cuatro vidas. Rompe los ladrillos y mete un proyectil en el cuartel general.',
  'keep-opponent': 'Comandante Bolt',
  'keep-manner': 'nunca se aleja de casa.',
  'marshal-title': 'La Mariscala',
  'marshal-briefing':
    'Empieza dos niveles por encima de ti. Gana alcance con los tanques grises, o halla la ruta que ella no ha contado.',
  'marshal-opponent': 'Mariscala Tally',
  'marshal-manner': 'cuenta cada una de tus tiradas antes de moverse.',
};
