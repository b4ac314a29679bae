import { type Phrase, phrase } from '../../text/phrase.ts';
import type { Order, OrderRefusal } from '../kit/game.ts';
import { gistOf } from './gist.ts';
import { tokenisations } from './grammar/tokens.ts';
import { asThrow, type Intent, intentsOf, SPINS, type Way } from './intent.ts';

const MOST_READINGS = 3;

export type Reading = { order: Order } | OrderRefusal;

/** A game's part in reading what one seat types in one position. */
export interface Reader {
  readonly columns: number;
  /** An order of this game, for a refusal to show. */
  readonly example: Phrase;
  /** The legal order that does just what is asked, or why there is none. */
  resolve(intent: Intent): Reading;
}

/** Gives an order only if every meaning that the grammar finds comes to that same order. */
export function readText(reader: Reader, text: string): Reading {
  const intents = intentsOf(text, reader.columns);
  const readings = intents.map(reader.resolve);
  const [first] = readings;
  if (!first) return { refusal: whyUnreadable(reader, text) };
  if (new Set(readings.map(orderIn)).size === 1) return first;
  // If a bomb may have been meant for another tile, the rule against that says more than "ambiguous" does.
  const misaimed = readings.find((reading, index) => 'refusal' in reading && intents[index]?.aim.length);
  return misaimed ?? { refusal: phrase('typing.ambiguous') };
}

/** The same, and a refusal comes with the orders that were likeliest meant. */
export function readOrGuess(reader: Reader, text: string): Reading {
  const reading = readText(reader, text);
  if ('order' in reading) return reading;
  // With no columns, `d2` is two steps as well as a tile.
  const parsed = [reader.columns, 0].flatMap((columns) => intentsOf(text, columns));
  const heard = parsed.length > 0 ? parsed : gistOfText(reader, text).intents;
  const nearby = heard.map(variations);
  const guesses = [...parsed, ...nearby.flatMap(({ close }) => close), ...nearby.flatMap(({ far }) => far)];
  const orders = new Set(guesses.flatMap((guess) => orderIn(reader.resolve(guess)) ?? []));
  return orders.size > 0 ? { ...reading, readings: [...orders].slice(0, MOST_READINGS) } : reading;
}

const orderIn = (reading: Reading) => ('order' in reading ? reading.order : undefined);

const gistOfText = ({ columns }: Reader, text: string) => gistOf(tokenisations(text, columns)[0] ?? []);

function whyUnreadable(reader: Reader, text: string): Phrase {
  const { intents, isNegated, unknownWord: word } = gistOfText(reader, text);
  const advice = phrase('typing.advice', { example: reader.example });
  // No sentence fires a gun, and each game has its own reason.
  const shot = intents.filter(({ action }) => action === 'fire').map(reader.resolve)[0];
  if (shot && 'refusal' in shot) return shot.refusal;
  // Only plain letters are quoted back, so that nothing typed can become markup or a mention.
  if (word && /^\p{L}{1,20}$/u.test(word)) return phrase('typing.unknownWord', { word, advice });
  return phrase(isNegated ? 'typing.negation' : 'typing.unclear', { advice });
}

/** What someone may have wanted who asked for this: first all of it put right, and then only a part. */
function variations({ action, aim, walk, stays, orbit }: Intent): { close: Intent[]; far: Intent[] } {
  const go = (way: Way): Intent => ({ aim: [], walk: way });
  const throwAt = (way: Way): Intent => ({ action: 'throw', aim: asThrow(way), walk: [] });
  const act = (way: Way): Intent => (action === 'throw' ? throwAt(way) : { ...go(way), action });
  const ways = [aim, walk].filter((way) => way.length > 0);
  const walks = action === 'throw' ? ways.filter((way) => way !== aim) : ways;
  const partsOf = (way: Way) => [way.slice(0, 2), way.slice(0, 1), way.slice(-1)];
  const spins = SPINS.filter((spin) => orbit === spin || orbit === 'unsaid');
  return {
    close: [
      ...(action === 'bomb' && aim.length > 0 ? [{ ...throwAt(aim), aim }, go(aim)] : []),
      ...ways.map(act),
      ...spins.map((spin) => ({ ...go([]), orbit: spin })),
    ],
    far: [
      ...ways.flatMap(partsOf).map(act),
      ...walks.map(go),
      ...(action ? [act([])] : []),
      ...walks.flatMap(partsOf).map(go),
      ...(stays ? [go([])] : []),
    ],
  };
}
