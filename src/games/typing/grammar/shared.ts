import type { Rules } from './parser.ts';

/** The shape of an order in any language, and the signs that need none. Languages add to these rules, and may be mixed. */
export const shared: Rules = {
  sentence: '[<openers>] <order> [<closers>]',
  openers: '<opener> [,] [<openers>]',
  closers: '[,] <closer> [<closers>]',
  order: '<Walk> | <shoving> | <staying> | <acting> | <throwing> | <Orbit> [<toward> <Walk.tile>]',
  join: '(, | [,] <next>) [<opener>]',
  next: '<and> [<after>] | <after>',

  // Walking
  Walk: '[<EitherWay>] <steps> [[<join>] <tiles>] | <tiles> [[,] <next> <steps>]',
  steps: '<step> [[<join>] <step> [[<join>] <step> [[<join>] <step>]]]',
  step: '[<go>] ([<toward>] <Leg> | <Leg.go>)',
  Leg: '<direction> [[<by>] <count>] | [<by>] <count> [<toward>] <direction>',
  direction: '<Up> | <Down> | <Left> | <Right>',
  Up: '↑ | ⬆ | ^ | 🔼 | 👆',
  Down: '↓ | ⬇ | v | 🔽 | 👇',
  Left: '← | ⬅ | < | ◀ | 👈',
  Right: '→ | ➡ | > | ▶ | 👉',
  count: '<number> [<unit> | x | ×] | (x | ×) <number>',
  number: '<One> | <Two> | <Many>',
  One: '1',
  Two: '2',
  Many: /^([3-9]|[1-9]\d+)$/,
  tiles: '<stop> [[<join>] <stop> [[<join>] <stop>]]',
  stop: '[<go>] [<toward>] <tile>',
  tile: '[<theTile>] <Tile> | <Crown>',
  Crown: '👑',
  Tile: /^[a-z]\d+$/,
  /** Only a pad sends this. */
  EitherWay: 'corner',
  shoving: '<Shove> (<Walk> | <at> <Walk.tile>)',
  'Walk.tile': '<tile>',

  // Staying. "Hold the bomb" and "drop nothing" drop no bomb, so few forms may stand right beside an action.
  staying: '(<Stay> | <Stay.wait> | <Stay.still>) [[,] <Stay.still>] [<here> | <at> <Walk.tile>]',
  'Stay.still': '🧍',

  // Actions
  acting: `<action> [[<join>] (<Walk> | <shoving>) | <join> <staying> | <Stay.still> | <Stay.wait>]
    | (<Walk> [<join>] | <staying> <join> | <Stay.still>) <action>
    | <Bomb> <Aim.tile> [<join>] (<Walk.steps> | <go> <Walk>)`,
  'Walk.steps': '<steps>',
  action: '<Bomb> [<Bomb> | <where>] | <dropping> | <Needle> [<Needle>] | <Detonate> [<Detonate>]',
  Bomb: '💣 | 💧 | 🫧',
  Needle: '📍',
  Detonate: '💥',
  where: '<here> | [,] (<at> <Aim.tile> | <aside> <Aim>)',
  Aim: '<Leg> [[, | <and>] [<toward>] <Leg>] | <tile>',
  'Aim.tile': '<tile>',

  // Throwing. A bare direction is its aim, so a walk beside it needs a verb.
  throwing: '<throw> [[<join>] <apart>] | <apart> [<join>] <throw>',
  throw: '<Throw> [[,] [<toward> | <at> | <aside>] <Aim>]',
  Throw: '🧨',
  apart: '<go> <Walk> | <Stay.still>',

  Orbit: '[<go>] (<circle> [[,] <spin>] | <spin> [<circle>])',
  spin: '<Clockwise> | <Anticlockwise>',
  Clockwise: '↻ | ↩ | 🔃',
  Anticlockwise: '↺ | ↪ | 🔄',

  /** What is picked out of a sentence that does not fit. The longest wins, and of equals the first. */
  keyword: `<Negation> | <Leg> | <Leg.go> | <Tile> | <Crown> | <staying> | <action> | <Throw> | <Fire> | <Orbit> | <Shove>
    | <here> | <opener> | <closer>`,
  Negation: '❌ | 🚫 | ⛔',
};
