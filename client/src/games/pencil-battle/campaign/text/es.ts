import type { Translated } from '../../../../text/translate';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  'close-in-title': 'Acércate',
  'close-in-briefing':
    'Un trazo fuerte se desvía, y uno suave no. Muévete primero y dispara a un dedo de distancia.',
  'close-in-opponent': 'Borrón',
  'close-in-manner': 'se ha dejado las gafas en casa.',
  'column-title': 'La columna',
  'column-briefing':
    'Están aparcados en fila. Dispara a lo largo: una línea puede matar a varios, y cada roce te da otro intento.',
  'column-opponent': 'Delegada Regla',
  'column-manner': 'mantiene la fila recta y no piensa moverla.',
  'admiral-title': 'El Almirante',
  'admiral-briefing':
    'El lago ahoga a los tanques, pero un tiro lo sobrevuela. Llega con cuidado a la orilla y acaba con el buque insignia.',
  'admiral-opponent': 'Almirante Mancha',
  'admiral-manner': 'confía en el agua y espera tras ella.',
  'gap-title': 'El desfiladero',
  'gap-briefing':
    'Ahora cada tanque actúa en cada turno, y los suyos deben cruzar el desfiladero. Dispara cuando se amontonen.',
  'gap-opponent': 'Raya',
  'gap-manner': 'corre a la bandera y solo dispara a lo que estorba.',
  'siege-title': 'El asedio',
  'siege-briefing':
    'El búnker es grande y cae con tres impactos. Usa las montañas para acercarte antes de que sus guardias afinen.',
  'siege-opponent': 'Alcaide Mina',
  'siege-manner': 'no puede moverse, pero tiene lápiz largo y buen pulso.',
  'ring-title': 'Rodeados',
  'ring-briefing':
    'Son siete y vienen de todas partes. Las montañas paran los tiros: haz que las rodeen de uno en uno.',
  'ring-opponent': 'Los Garabatos',
  'ring-manner': 'cargan todos a la vez, sin pensar en cubrirse.',
  'messenger-title': 'El mensajero',
  'messenger-briefing':
    'El correo va derecho a la bandera, haya lo que haya. Adelántate y despeja la emboscada antes de que llegue.',
  'messenger-opponent': 'Margen',
  'messenger-manner': 'acecha y deja que vengas.',
  'examiner-title': 'La Examinadora',
  'examiner-briefing':
    'Tres contra cinco, y ella no malgasta un trazo. Quien entra a tiro regala el primer disparo: que sea ella.',
  'examiner-opponent': 'La Examinadora',
  'examiner-manner': 'avanza con cuidado y tiene el lápiz más certero.',
};
