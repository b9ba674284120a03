import { erase } from '@tabletop-tanks/shared/engine/game';
import { language } from '../../data/language';
import type { GameCard } from '../common/game-card';

const words = {
  en: {
    name: 'Tank Wars',
    pitch:
      'Design an army of toy-brick tanks in secret, then fight it out on the felt with a tape measure and fistfuls of dice.',
    garage: 'Garage',
  },
  es: {
    name: 'Tank Wars',
    pitch:
      'Diseña en secreto un ejército de tanques con bloques de juguete y combate sobre el tapete con una cinta métrica y puñados de dados.',
    garage: 'Taller',
  },
  zh: {
    name: '坦克战争',
    pitch: '秘密设计一支积木坦克军队，再拿上卷尺和大把骰子，在绒布桌面上一决胜负。',
    garage: '车库',
  },
}[language];

export const card: GameCard = {
  id: 'tank-wars',
  name: words.name,
  pitch: words.pitch,
  maxSeats: 4,
  cover: async () => (await import('./art/cover')).cover,
  load: async () => erase((await import('.')).view),
  workshop: {
    path: 'garage',
    title: words.garage,
    load: async () => (await import('./garage/garage-page')).GaragePage,
  },
};
