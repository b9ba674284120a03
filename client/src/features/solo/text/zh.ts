import type { catalogue } from '@tabletop-tanks/shared/solo/phrases';
import type { Translated } from '../../../text/translate';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  'campaign-of': '{game}：战役',
  missions: '全部任务',
  stars: '{count}/{most} 颗星',
  'not-earned': '未获得',
  against: '对手：{name}',
  courier: '信使',
  briefing: '任务简报',
  begin: '开始',
  'carry-on': '继续',
  turn: '回合',
  restart: '重新开始',
  'ask-restart': '要重新开始这个任务吗？',
  'restart-cost': '本次尝试会作废，已得的星星保留。',
  'objective-destroy': '在 {turns} 回合内获胜',
  'objective-target': '在 {turns} 回合内击毁带圈的坦克',
  'objective-survive': '坚持 {turns} 回合',
  'objective-escort': '在 {turns} 回合内护送信使到达旗子',
  'objective-hold': '在 {turns} 回合内不让敌人停上旗子',
  'feat-turns': '在 {count} 回合内完成',
  'feat-losses': '{count, plural, =0 {不损失任何坦克} other {最多损失 # 辆坦克}}',
  'feat-kills': '击毁 {count} 辆坦克',
  'mission-won': '任务完成',
  'mission-lost': '任务失败',
  'next-mission': '下一个任务',
  'defeat-destroyed': '你被击败了。每次尝试的骰子都是新的。',
  'defeat-out-of-turns': '回合用完了。',
  'defeat-escort-lost': '信使被击毁了。',
  'defeat-flag-taken': '敌人到达了旗子。',
  'daily-lead': '每题有三次机会。解出任意一题即可保持连胜。',
  'daily-solved': '第 {tries} 次解出',
  'daily-missed': '今天未解出',
  'tries-left': '还剩 {count} 次',
  streak: '连胜：{count} 天',
  'best-streak': '最长 {count} 天',
  'share-result': '分享你的成绩',
  'no-spoilers': '不会泄露答案。',
  'come-back': '不会泄露答案。午夜会有新的局面。',
  'nobody-yet': '今天还没有人挑战。',
  'play-today': '挑战今天的题目',
  commander: '指挥官',
};

export const rules: Translated<typeof catalogue> = {
  'why-mission-attack':
    '攻击{role, select, flag {离旗子最近的敌人} courier {离信使最近的敌人} other {带圈的坦克}}：击毁概率 {chance, number, percent}。',
  'why-mission-line-up':
    '这辆坦克到那里就能攻击{role, select, flag {离旗子最近的敌人} courier {离信使最近的敌人} other {带圈的坦克}}。',
  'why-mission-approach':
    '逼近{role, select, flag {离旗子最近的敌人} courier {离信使最近的敌人} other {带圈的坦克}}。',
  'why-mission-hurry': '逼近敌人：你只剩 {turns} 回合可以取胜。',
  'why-mission-keep-away': '保持距离：你只需再坚持 {turns} 回合。',
  'why-mission-fall-back': '向你要守住的旗子靠拢。',
  'why-mission-block-flag': '停在那里，敌人下一回合就无法占领旗子。',
  'why-mission-clear-road': '这一炮能清除挡在信使路上的一辆坦克。',
};
