// The worker runs without a page, so it has its own text. Spanish and Chinese are model-translated.
import type { AlertKind, MatchResult } from '@tabletop-tanks/shared/protocol/players';

type Words = Readonly<Record<AlertKind | MatchResult | 'lastChance', string>>;

export const WORDS: Readonly<Record<'en' | 'es' | 'zh', Words>> = {
  en: {
    turn: 'Your turn',
    deadline: 'Your time is running out',
    nudge: 'They are waiting for you',
    challenge: 'You have a challenge',
    ready: 'Your match is ready',
    start: 'Your match has started',
    end: 'The match is over',
    won: 'You won',
    lost: 'You lost',
    drawn: 'A draw',
    lastChance: 'You forfeit if this turn runs out.',
  },
  es: {
    turn: 'Tu turno',
    deadline: 'Se te acaba el tiempo',
    nudge: 'Te están esperando',
    challenge: 'Tienes un desafío',
    ready: 'Tu partida está lista',
    start: 'Tu partida ha empezado',
    end: 'La partida ha terminado',
    won: 'Ganaste',
    lost: 'Perdiste',
    drawn: 'Empate',
    lastChance: 'Si se agota este turno, pierdes la partida.',
  },
  zh: {
    turn: '轮到你了',
    deadline: '你的时间快用完了',
    nudge: '大家在等你',
    challenge: '有人向你挑战',
    ready: '你的对局已就绪',
    start: '你的对局开始了',
    end: '对局结束了',
    won: '你赢了',
    lost: '你输了',
    drawn: '平局',
    lastChance: '本回合再超时就会被判负。',
  },
};
