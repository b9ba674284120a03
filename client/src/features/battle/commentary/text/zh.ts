import type { Translated } from '../../../../text/translate';
import { anyOf } from './any-of';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  npc: '一辆中立坦克',
  owned: '{name}的{tank}',
  'one-of': '{name}的一辆坦克',
  'a-miss': '未命中。',

  'base-kill': anyOf(
    '{by}夷平了{other}的基地！',
    '{other}的基地被{by}端掉了！',
    '{by}把{other}的基地轰成了废墟！',
  ),
  kill: anyOf('{by}击毁了{victim}！', '{by}炸飞了{victim}！', '{by}干掉了{victim}！'),
  ambush: anyOf('{by}守株待兔，拿下{victim}！', '{by}伏击了{victim}！', '{victim}撞上了{by}的炮口！'),
  drowning: anyOf(
    '扑通！{name}开进了湖里。',
    '{name}这才发现坦克不会游泳。',
    '咕嘟咕嘟，{name}把坦克停进了湖里。',
  ),
  'base-hit': anyOf(
    '{by}打裂了{other}的基地！',
    '{by}把{other}的基地震得直晃！',
    '{by}在{other}的基地上开了个洞！',
  ),
  stun: anyOf('{by}让{target}短路了！', '{by}给{target}拉了闸！', '滋啦！{by}电晕了{target}。'),
  wound: anyOf(
    '{by}命中{target}，造成 {amount} 点伤害。',
    '{by}打掉{target} {amount} 点生命。',
    '{by}给了{target}一下，{amount} 点伤害。',
  ),
  dodge: anyOf('{by}早有防备，躲开了！', '{by}已经不在那儿了！', '{by}漂亮地闪开了！'),
  graze: anyOf('{by}擦到了{victim}。', '{by}只擦到{victim}的边。', '{by}蹭到了{victim}。'),
  nick: anyOf(
    '{by}擦到了{victim}，再来一次！',
    '只擦到{victim}的边，{by}再来！',
    '{by}蹭到了{victim}，再补一炮！',
  ),
  bounce: anyOf('当！{by}的攻击被{target}弹开了。', '{by}打不动{target}。', '{by}只蹭掉了{target}一点漆。'),
  boost: anyOf('太安静了！所有坦克升一级。', '没人开火，那就全体升级。', '人人换大炮：所有坦克升一级。'),
  'near-miss': anyOf(
    '{by}差一点就打中{victim}！',
    '好险！{by}差点命中{victim}。',
    '{by}的炮弹贴着{victim}飞过！',
  ),
  miss: anyOf('{by}没打中。', '{by}打偏了。', '{by}开火，未命中。'),
  'aimed-miss': anyOf('{by}没打中{victim}。', '{by}向{victim}开火，未命中。', '{by}瞄准{victim}，打偏了。'),
  wall: anyOf('{by}轰倒了一面墙。', '{by}轰穿了一面墙。', '{by}打得砖块乱飞。'),
  smoke: anyOf('{by}消失在烟雾里。', '{by}躲进了烟幕。', '{by}放出了烟幕。'),
  return: anyOf('{name}卷土重来。', '{name}开出一辆新坦克。', '{name}重返战场。'),
  bump: anyOf('{by}来了个急刹车。', '砰，{by}过不去了。', '{by}没路可走了。'),
  advance: anyOf('{by}逼近了对手。', '{by}向前推进了。', '{by}压了上去。'),
  retreat: anyOf('{by}后撤了。', '{by}拉开了距离。', '{by}退了回去。'),
  drive: anyOf('{by}开到了 {place}。', '{by}移到了 {place}。', '{by}驶到了 {place}。'),

  'own-goal': anyOf('乌龙！{deed}', '哎呀，是自己人！{deed}', '误伤友军！{deed}'),
  'double-kill':
    '{count, plural, =2 {一箭双雕！} =3 {一炮三响！} other {一炮 # 辆！}}{by}一炮击毁 {count} 辆！',
  comeback: anyOf('绝地反击！{deed}', '落后 {count} 辆也追回来了！{deed}', '局势逆转！{deed}'),
  revenge: anyOf('复仇成功！{deed}', '以牙还牙！{deed}', '这笔账算清了！{deed}'),
  underdog: anyOf('以小博大！{deed}', '个头大也没用！{deed}', '小个子立大功！{deed}'),
  'first-blood': anyOf('首杀！{deed}', '{name}拿下首杀！{deed}', '首开纪录！{deed}'),
  rampage: anyOf('{count} 连杀！{deed}', '连下 {count} 辆！{deed}', '势不可挡！{deed}'),
  'cold-streak': anyOf(
    '{name}已经连续 {count} 次没打中了。',
    '{name}又打偏了，连续 {count} 次。',
    '连空 {count} 炮，{name}该配眼镜了？',
  ),
  'last-tank': anyOf(
    '{line}{name}只剩一辆坦克了。',
    '{line}{name}还剩最后一辆。',
    '{line}{name}的最后一辆坦克孤军奋战。',
  ),
  'wiped-out': anyOf('{line}{name}出局。', '{line}那是{name}的最后一辆。', '{line}{name}全军覆没。'),

  'title-comeback': '永不言败',
  'award-comeback': '落后 {amount} 辆仍追了回来。',
  'title-double-kill': '一箭双雕',
  'award-double-kill': '一炮击毁 {amount} 辆。',
  'title-underdog': '巨人杀手',
  'award-underdog': '击毁了 {amount} 辆更大的坦克。',
  'title-ace': '王牌车长',
  'award-ace': '击毁了 {amount} 辆坦克。',
  'title-revenge': '有仇必报',
  'award-revenge': '复仇 {amount} 次。',
  'title-first-blood': '先发制人',
  'award-first-blood': '拿下首杀。',
  'title-drowning': '潜艇艇长',
  'award-drowning': '带 {amount} 辆坦克下了水。',
};
