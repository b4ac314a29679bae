/** The words that orders are made of, and how people type them in each language that the bot speaks. */
const SPELLINGS = {
  up: 'u n north top ↑ ⬆ ^ 🔼 👆 haut h nord 上',
  down: 'd s south bottom ↓ ⬇ v 🔽 👇 bas sud 下',
  left: 'l w west ← ⬅ < ◀ 👈 gauche g ouest 左',
  right: 'r e east → ➡ > ▶ 👉 droite est 右',
  'up left': 'nw northwest upleft ↖',
  'up right': 'ne northeast upright ↗',
  'down left': 'sw southwest downleft ↙',
  'down right': 'se southeast downright ↘',
  'up up': '⏫',
  'down down': '⏬',
  'left left': '⏪',
  'right right': '⏩',
  stay: 'wait stand still stop pass hold 🧍 rester reste attendre 原地 不动 等待 停',
  bomb: 'b drop bubble balloon 💣 💧 🫧 bombe bulle 炸弹 泡泡 放',
  needle: 'pin 📍 aiguille 针',
  detonate: 'remote boom 💥 declencher 引爆',
  orbit: 'circle orbite 绕 环绕',
  clockwise: 'cw ↻ 🔃 horaire 顺时针',
  anticlockwise: 'ccw acw counterclockwise ↺ 🔄 antihoraire 逆时针',
  twice: '2 x2 2x two deux 两',
  once: '1 one une un',
  '': 'go move walk run drive to then and at a the step steps times aller puis et en vers fois 向 往 到 走 步 格 然后',
} as const;

const MEANINGS = new Map(
  Object.entries(SPELLINGS).flatMap(([meaning, spellings]) =>
    [meaning, ...spellings.split(' ')].map(
      (spelling) => [spelling, meaning.split(' ').filter(Boolean)] as const,
    ),
  ),
);
const HAN_WORDS = [...MEANINGS.keys()].filter((spelling) => /\p{Script=Han}{2}/u.test(spelling));
const TOKEN = new RegExp(`${HAN_WORDS.join('|')}|2x|[a-z]\\d+|[a-z]+|\\d+|[\\p{L}\\p{S}]`, 'gu');

/**
 * An order as people type it, as plain words: `Bomb, ⬆️ x2!` gives `bomb up up`, and `bC4` gives `bomb c4`.
 * A word that means nothing here is passed through, for the game to read (a tile's name) or refuse.
 */
export function readWords(input: string): string[] {
  const plain = input
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu, '')
    .replace(/[`+=~|]/g, ' ')
    .replace(/-+>/g, '>')
    .replace(/^\s*\/(move|coup|行动)\s+(\p{L}+:)?/u, '')
    .replace(/\b(anti|counter)[\s-]+/g, '$1')
    .replace(/\b(b|bomb)([a-z]\d+)\b/, '$1 $2');
  return expandCounts((plain.match(TOKEN) ?? []).flatMap(meaningOf));
}

function meaningOf(token: string): string[] {
  const known = MEANINGS.get(token);
  if (known) return known;
  const isShorthand = /^b?[udlr]{1,2}$/.test(token);
  return isShorthand ? [...token].flatMap(meaningOf) : [token];
}

/** `up twice` and `twice up` are `up up`. */
function expandCounts(words: string[]): string[] {
  return words.flatMap((word, index) => {
    if (word === 'once' && words.length > 1) return [];
    if (word !== 'twice') return [word];
    return [[words[index - 1], words[index + 1]].find(isDirection) ?? '2'];
  });
}

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function isDirection(word: string | undefined): word is Direction {
  return DIRECTIONS.some((direction) => direction === word);
}
