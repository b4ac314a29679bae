import type { Rules } from './parser.ts';

/** In Simplified characters, to which Traditional ones are changed first. */
export const chinese: Rules = {
  opener: '我 [要 | 想] | 请 | 帮我 | 先 | 再 | 就 | 快 | 马上 | 现在 | 然后 | 这回合',
  closer: '吧 | 啊 | 一下 | 谢谢',
  and: '并 | 和 | 同时',
  after: '再 | 然后 [再] | [之] 后 [再] | 接着 | 就',

  go: '走 | 跑 | 逃 | 去 | 来 | 移 [动] | 行驶 | 开 | 躲',
  toward: '向 | 往 | 朝 | 到 | 至',
  Up: '(上 | 北) [<side>]',
  Down: '(下 | 南) [<side>]',
  Left: '(左 | 西) [<side>]',
  Right: '(右 | 东) [<side>]',
  side: '边 | 方 | 面 | 侧 | 角',
  step: '<toward> <Leg.go>',
  'Leg.go': '<direction> <go> [<count>]',
  // With no measure word, the 一 of 走一下 would leave a step down.
  One: '一 <unit>',
  Leg: '<direction> <One.bare>',
  'One.bare': '一',
  Two: '两 | 二',
  Many: '三 | 四 | 五',
  unit: '步 | [个] 格 [子] | 次',
  Crown: '(王 | 皇) 冠 [上] | 山 丘 [上]',
  stop: '<toward> <tile> <go> | [去] 拿 <Crown>',
  Shove: '(推 [动] | 踢 [开]) [木盒 | 箱子 | 泡泡]',
  shoving: '<Shove> <Walk.tile> 的 (木盒 | 泡泡) | <Walk> <Shove>',

  'Stay.still': '[(留 | 待 | 站 | 停) 在 | 在] 原地 [不动 | 等待] | [站着] 不动',
  'Stay.wait': '等待 | (不 [要] | 别) ([移] 动 | 走)',
  Stay: '等 [等] | 停 [下 [来] | 止] | 跳过 [[这 | 本] 回合] | 留 | 待',
  here: '[在] (这里 | 这儿 | 脚下 | 原地)',
  at: '在 | 到',
  aside: '在 | 到',

  bomb: '[[一] (个 | 颗)] (炸弹 | 泡泡 | 水泡 | 💣 | 💧)',
  Bomb: '放',
  'Bomb.place': '(放 [下 | 置 | 完 | 一下] | 埋 | 用) <bomb> | [把] <bomb> 放 [下] | 放下',
  dropping: '<Bomb.place> [<where>] | (<here> | 在 <Aim> [上]) (<Bomb.place> | <Bomb>)',
  Needle: '[用 | 使用] 针 [自救 | 脱困] | 自救 | 脱困',
  Detonate: '[遥控] 引爆 [<bomb>]',
  dynamite: '[[一] (个 | 根)] 炸药',
  'Throw.last': '[[把] <dynamite>] (扔 | 投 [掷] | 丢 | 抛) [<dynamite>]',
  throw:
    '<Throw.last> [[,] [<toward> | 在] <Aim>] | [把 <dynamite>] [<toward>] <Aim> <Throw.last> [<Two> <unit>]',
  Fire: '[开] (火 | 炮) | [发] 射 [击]',

  circle: '[环 | 围] 绕 [着] [<rock>] [转 | <go>] | 围着 <rock> [转] | 转 [圈] | 绕 (圈 | 行)',
  Orbit: '(绕 | 围) [着] <rock> <spin> (<circle> | <go>)',
  spin: '(<Clockwise> | <Anticlockwise>) 方向',
  rock: '岩石 | 石头',
  Clockwise: '顺时针',
  Anticlockwise: '(逆 | 反) 时针',

  Negation: '不 [要 | 用] | 别 | 没 | 勿 | 取消 | 留着',
};
