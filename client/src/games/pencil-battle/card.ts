import { erase } from '@tabletop-tanks/shared/engine/game';
import { language } from '../../data/language';
import type { GameCard } from '../common/game-card';

const words = {
  en: {
    name: 'Pencil Battle',
    pitch:
      'Stand a pencil on your tank and flick it. The mark it leaves is your move or your shot, and the pencil has the last word.',
    quietName: 'Armageddon',
    quietLabel:
      'Quiet mode: Pencil Battle is silent, and goes by “Armageddon”, as it is known when played in church',
  },
  es: {
    name: 'Pencil Battle',
    pitch:
      'Apoya un lápiz sobre tu tanque y lánzalo. La marca que deja es tu movimiento o tu disparo, y el lápiz tiene la última palabra.',
    quietName: 'Armageddon',
    quietLabel: 'Modo discreto: Pencil Battle no suena y se llama “Armageddon”, como en la iglesia',
  },
  zh: {
    name: '铅笔大战',
    pitch: '把铅笔立在坦克上，轻轻一弹。留下的笔迹就是你的移动或射击，一切由铅笔说了算。',
    quietName: '哈米吉多顿',
    quietLabel: '安静模式：铅笔大战不再出声，并像在教堂里玩时那样改名为“哈米吉多顿”',
  },
}[language];

export const card: GameCard = {
  id: 'pencil-battle',
  name: words.name,
  pitch: words.pitch,
  maxSeats: 4,
  cover: async () => (await import('./art/cover')).cover,
  load: async () => erase((await import('.')).view),
  quiet: { name: words.quietName, label: words.quietLabel },
};
