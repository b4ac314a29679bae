import { phrase } from '../../text/phrase.ts';
import type { Game, OrderRefusal, Seat } from '../kit/game.ts';
import { grammar } from './grammar/index.ts';
import { tokenise } from './grammar/tokens.ts';
import { intentsOf } from './intent.ts';

const MOST_READINGS = 4;

/** What people mean by a letter besides what the grammar reads: the key of WASD, and French initials. */
const ALSO: Record<string, string> = { w: 'up' };
const ALSO_IN_FRENCH: Record<string, string> = { ...ALSO, d: 'right', b: 'down' };

/** The directions whose letter may be a column too, so that `d2` is a tile as well as two steps. */
const ALSO_COLUMNS: Record<string, string> = { d: 'down', e: 'right', g: 'left', h: 'up', l: 'left' };

/**
 * A refusal, if a person's shorthand may stand for another order than `readOrder` takes it for. A program's order
 * is not doubted, since a program means what the notation says.
 */
export function doubtsAbout(
  game: Game,
  view: unknown,
  seat: Seat,
  text: string,
  locale: string,
): OrderRefusal | undefined {
  const readings = [text, ...otherSpellings(text, locale)].map((each) => game.readOrder(view, seat, each));
  const orders = new Set(readings.map((read) => ('order' in read ? read.order : undefined)));
  if (orders.size === 1) return undefined;
  const legal = [...orders].filter((order) => order !== undefined);
  return { refusal: phrase('typing.shorthand'), readings: legal.slice(0, MOST_READINGS) };
}

/** The sentences that fit the grammar once one doubtful word, or each, is spelled out in another way. */
function otherSpellings(text: string, locale: string): string[] {
  const tokens = tokenise(text);
  const isFrench = locale.startsWith('fr') || tokens.some((token) => /^[gh]$/.test(token));
  const meanings = tokens.map((token, index) => {
    const [, letter = '', count = ''] = /^([a-z])([12]?)$/.exec(token) ?? [];
    if (count && isNamedAsTile(tokens, index)) return [];
    const also = (isFrench ? ALSO_IN_FRENCH : ALSO)[letter];
    return [count && ALSO_COLUMNS[letter], also].flatMap((word) => (word ? `${word} ${count}` : []));
  });
  return [
    ...meanings.flatMap((words, index) => words.map((word) => tokens.with(index, word))),
    tokens.map((token, index) => meanings[index]?.at(-1) ?? token),
  ]
    .map((words) => words.join(' '))
    .filter((line) => line !== tokens.join(' ') && intentsOf(line, 0).length > 0);
}

/** As in `to D2` or `tile D2`. */
function isNamedAsTile(tokens: readonly string[], index: number): boolean {
  const sentence = grammar.read(tokens);
  return ['toward', 'at', 'theTile'].some((rule) =>
    tokens.some((_, start) => start < index && sentence.match(rule, start).some(({ end }) => end === index)),
  );
}
