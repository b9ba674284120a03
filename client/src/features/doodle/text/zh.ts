import type { Translated } from '../../../text/translate';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  draw: '画个你的徽记',
  'draw-for': '{name}的涂鸦',
  pad: '画板',
  'pad-hint': '它会插在你的坦克上，也会显示在你的名字旁。',
  'pad-keys': '方向键移动画笔，空格键画线到笔尖，连按两次空格结束这一笔。',
  'pad-full': '笔画已满。撤销一笔才能继续画。',
  'pen-up': '画笔抬起，位于 {x}, {y}。共 {count} 笔。',
  'pen-down': '画笔落下，位于 {x}, {y}。共 {count} 笔。',
  clear: '清除',
  done: '完成',
  others: '其他玩家的涂鸦',
  'clear-one': '清除{name}的涂鸦',
  'ask-clear': '清除{name}的涂鸦？',
  'clear-cost': '所有人都将看不到它。对方在本场对局及之后的“再来一局”中不能再显示涂鸦。',
  'really-clear': '确定清除',
};
