const TRADITIONAL =
  '彈藥針動繞環順時兩個顆邊側請這裡裏腳馬後駛過別沒擲丟拋開發擊遙脫著轉圍頭謝東處幫現來棄隻執砲';
const SIMPLIFIED =
  '弹药针动绕环顺时两个颗边侧请这里里脚马后驶过别没掷丢抛开发击遥脱着转围头谢东处帮现来弃只执炮';

/** Two steps written as one word or sign. */
const PAIRS = new Map(
  Object.entries({
    'up left': 'nw northwest upleft ↖',
    'up right': 'ne northeast upright ↗',
    'down left': 'sw southwest downleft ↙',
    'down right': 'se southeast downright ↘',
    'up up': '⏫',
    'down down': '⏬',
    'left left': '⏪',
    'right right': '⏩',
  }).flatMap(([steps, spellings]) => spellings.split(' ').map((spelling) => [spelling, steps.split(' ')])),
);

const TOKEN =
  /\b[dljns]'|\b(?:b|bomb|t)(?=[a-z]\d)|[a-z]\d+|\d+|\p{Script=Han}|[^\P{L}\p{Script=Han}]+|\p{S}|,/gu;

/**
 * The words, signs and Chinese characters of a text, without case, accents or quotes. Punctuation that parts
 * two clauses becomes a comma, and shorthand is written out: `bdd` gives `b d d`.
 */
export function tokenise(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu, '')
    .replace(/\p{Script=Han}/gu, (character) => SIMPLIFIED[TRADITIONAL.indexOf(character)] ?? character)
    .replace(/^\s*\/(move|coup|行动)\s+(\p{L}+:)?/u, '')
    .replaceAll('’', "'")
    // French keeps its elisions (d'une), and English loses its apostrophes (don't).
    .replace(/(?<!\b[dljns])'/g, '')
    .replace(/-+>/g, '>')
    // Any other hyphen is a space, but a minus sign must not vanish.
    .replace(/(?<!\S)-(?=\d)/g, '−')
    .replace(/[`=~|]/g, ' ')
    .replace(/[,;:.!?/&+、。][\s,;:.!?/&+、。]*/g, ',');
  return (plain.match(TOKEN) ?? []).flatMap(
    (token) => PAIRS.get(token) ?? (/^b?[udlr]{1,2}$/.test(token) ? [...token] : token),
  );
}

/**
 * The ways to tell tiles from counted steps, on a board of so many columns. `r2` is two steps right, since there
 * is no column R. `d2` is a tile, and `d 2` may be either.
 */
export function tokenisations(text: string, columns: number): string[][] {
  const line = tokenise(text)
    .join(' ')
    .replace(/^(, )+|( ,)+$/g, '');
  const split = (from: number) =>
    line.replace(/\b([udlrnsewx])(\d+)\b/g, (glued, letter: string, count: string) =>
      letter.charCodeAt(0) - 'a'.charCodeAt(0) < from ? glued : `${letter} ${count}`,
    );
  // Someone who writes `r1` for a step may mean another by the `d1` beside it.
  const lines = split(columns) === line ? [line] : [split(0), split(columns)];
  return [...new Set(lines.flatMap(withLastTileJoined))].map((each) => each.split(' '));
}

function withLastTileJoined(line: string): string[] {
  const joined = line.replace(/\b(?!l [12]$)([a-m]) (\d+)$/, '$1$2');
  return /\b[12]$/.test(line) ? [line, joined] : [joined];
}
