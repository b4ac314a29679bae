import { subtext } from 'discord.js';
import { button, type Card } from '../../../discord/cards/card.ts';
import { confirmCard } from '../../../discord/cards/parts.ts';
import { resultLine } from '../../../discord/cards/result.ts';
import type { Order, OrderRefusal } from '../../../games/kit/game.ts';
import type { Match } from '../../../match/rules/match.ts';
import type { Seated } from '../../../match/rules/players.ts';
import { hasOnePerson } from '../../../match/rules/players.ts';
import type { Say } from '../../../text/catalogue.ts';
import type { Phrase } from '../../../text/phrase.ts';
import { customId } from './ids.ts';
import { lastTurnLine } from './words.ts';

const describe = ({ match, player }: Seated, order: Order) =>
  match.rules.describeOrder(match.view, player.seat, order);

/** What became of an order that was given from `seated`. `now` is its match since. */
export function receiptCard(seated: Seated, order: Order, isRepeat: boolean, now: Match, say: Say): Card {
  const { turn } = seated.match;
  const receipt = say(isRepeat ? 'receipt.repeated' : 'receipt.saved', {
    turn,
    order: describe(seated, order),
  });
  const waitsForOthers = !hasOnePerson(now) && now.turns !== 'beat';
  if (now.turn === turn) return { lines: [receipt, waitsForOthers && subtext(say('receipt.mayChange'))] };
  const isPlaying = now.status.playing[seated.player.seat] && !now.endedAt;
  return {
    lines: [receipt, lastTurnLine(now, say), !!now.endedAt && resultLine(now, say)],
    rows: [isPlaying ? [button(customId('words', now), { label: say('button.words') })] : []],
  };
}

export function confirmDeadlyCard(seated: Seated, order: Order, say: Say): Card {
  const confirm = customId('confirm', seated.match, seated.match.turn, order);
  const question = say('receipt.deadly', { order: describe(seated, order) });
  return confirmCard(question, confirm, say('button.playAnyway'));
}

/** Why a typed order was refused, with the orders that it most likely meant. */
export function readingsCard(match: Match, { refusal, readings = [] }: OrderRefusal, say: Say): Card {
  const buttons = readings.map((order) =>
    button(customId('order', match, match.turn, order), { label: say(match.rules.spellOrder(order)) }),
  );
  return { lines: [say(refusal), say('typed.didYouMean', { count: readings.length })], rows: [buttons] };
}

/** For an order that may not have been meant for this turn. `order` is what it would mean now, if anything. */
export function heldBackCard(seated: Seated, why: Phrase, order: Order | undefined, say: Say): Card {
  const { match } = seated;
  if (!order) return { lines: [say(why)] };
  return {
    lines: [say(why), say('receipt.playNow', { order: describe(seated, order) })],
    rows: [[button(customId('order', match, match.turn, order), { label: say('button.playIt') })]],
  };
}
