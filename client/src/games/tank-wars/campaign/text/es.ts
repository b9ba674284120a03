import type { Translated } from '../../../../text/translate';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  'long-arm-title': 'El brazo largo',
  'long-arm-briefing':
    'Tus Rangers alcanzan 12 pulgadas, y ellos solo 5. Dispara de lejos y retrocede cuando vengan.',
  'long-arm-opponent': 'Soldado Plod',
  'long-arm-manner': 'deambula hacia el ruido.',
  'tin-opener-title': 'El abrelatas',
  'tin-opener-briefing':
    'El blindaje del Pesado ignora casi todo. Un cohete suma dos dados y solo se gasta si acierta.',
  'tin-opener-opponent': 'Coronel Shell',
  'tin-opener-manner': 'no tiene ninguna prisa.',
  'parade-title': 'El desfile',
  'parade-briefing':
    'Cinco Ligeros, hombro con hombro. Mete un proyectil explosivo en el del centro antes de que se dispersen.',
  'parade-opponent': 'Instructora Brass',
  'parade-manner': 'marcha derecha hacia ti, marcando el paso.',
  'gate-title': 'La puerta',
  'gate-briefing':
    'Seis tanques quieren la bandera, y les basta uno. Dispara al más cercano a ella y estorba a los demás.',
  'gate-opponent': 'Mensajera Quick',
  'gate-manner': 'no se detiene por nada.',
  'battery-title': 'La batería',
  'battery-briefing':
    'El obús dispara por encima del muro, y tú no. Rodéalo por ambos lados y no te entretengas con sus guardias.',
  'battery-opponent': 'Artillero Arc',
  'battery-manner': 'se queda a cubierto y te obliga a venir.',
  'supplies-title': 'El suministro',
  'supplies-briefing':
    'Un impacto destruye el carro, y no va a esperarte. Nadie puede atacar en la ronda 1: aprovéchala para ponerte muy por delante de él.',
  'supplies-opponent': 'Chacal',
  'supplies-manner': 'va a por la presa más fácil.',
  'swarm-title': 'El enjambre',
  'swarm-briefing':
    'No tienen cañones, pero un toque es mortal. Rompe el cerco por un lado y dispara mientras huyes.',
  'swarm-opponent': 'La Reina',
  'swarm-manner': 'te lo lanza todo, a toda velocidad.',
  'giant-title': 'El gigante',
  'giant-briefing':
    'Dispara tres veces por turno. Ocúltate en el humo, mantén el PEM cerca para pararlo y lánzale cohetes mientras está quieto.',
  'giant-opponent': 'General Ogro',
  'giant-manner': 'nunca retrocede y dispara primero a tu mejor tanque.',
};
