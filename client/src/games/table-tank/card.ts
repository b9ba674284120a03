import { erase } from '@tabletop-tanks/shared/engine/game';
import { language } from '../../data/language';
import type { GameCard } from '../common/game-card';

const words = {
  en: {
    name: 'Table Tank',
    pitch:
      'Roll the barrel and drive exactly that many steps. Your last step aims the gun, so a weak tank that counts can beat the strongest.',
  },
  es: {
    name: 'Table Tank',
    pitch:
      'Tira el barril y avanza exactamente esos pasos. El último apunta el cañón, así que un tanque débil que sabe contar puede vencer al más fuerte.',
  },
  zh: {
    name: '桌上坦克',
    pitch: '掷出油桶，几点就走几步。最后一步决定炮口朝向，只要算得准，弱坦克也能击败最强者。',
  },
}[language];

export const card: GameCard = {
  id: 'table-tank',
  name: words.name,
  pitch: words.pitch,
  maxSeats: 4,
  cover: async () => (await import('./art/cover')).cover,
  load: async () => erase((await import('.')).view),
};
