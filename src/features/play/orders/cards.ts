import { ButtonStyle, subtext } from 'discord.js';
import { type Button, button, type Card } from '../../../discord/cards/card.ts';
import { marksOf } from '../../../discord/cards/marks.ts';
import { nameOf } from '../../../discord/cards/names.ts';
import { resultLine } from '../../../discord/cards/result.ts';
import { eventsLine } from '../../../discord/cards/scene.ts';
import { matchNumber } from '../../../discord/cards/title.ts';
import type { Order, OrderRefusal } from '../../../games/game.ts';
import { at } from '../../../lib/at.ts';
import type { Match } from '../../../match/rules/match.ts';
import type { Seated } from '../../../match/rules/players.ts';
import { hasOnePerson, isSolo } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import type { Phrase } from '../../../text/phrase.ts';
import { customId } from '../ids.ts';
import type { OrderAnswer } from './orders.ts';

/** Words have the room to tell more of a turn than the board has. */
export const MOST_EVENTS_IN_WORDS = 6;

/** What ☰ opens on a board of one's own. */
export function menuCard(seated: Seated, say: Say): Card {
  return { lines: [ownOrderLine(seated, say)], rows: [menuButtons(seated.match, say)] };
}

/** What a player has armed or ordered this turn, which nobody else may see. */
export function ownOrderLine({ match, game, view, player, orders }: Seated, say: Say): string {
  const { seat, armed } = player;
  const armedKey = game
    .pad(view, seat, armed ?? undefined)
    .flat()
    .find((key) => key.kind === 'arm' && key.look === 'armed');
  if (armedKey?.kind === 'arm') return say('menu.armed', { emoji: armedKey.emoji });
  const order = orders[seat];
  return order
    ? say('receipt.saved', { turn: match.turn, order: game.describeOrder(view, seat, order) })
    : say('menu.noOrder', { you: { seat } });
}

export function menuButtons(match: Match, say: Say): Button[] {
  return [
    button(customId('words', match.id), { label: say('button.wordsShort') }),
    ...(isSolo(match) ? [button(customId('hint', match.id), { label: say('button.hint') })] : []),
    button(customId('help', match.game), { label: say('button.help') }),
    ...(isSolo(match) || match.pace === 'live'
      ? []
      : [button(customId('reminders', 'show'), { label: say('reminders.button.show') })]),
    button(customId('askResign', match.id), { label: say('button.resign') }),
  ];
}

/** What became of an order: `now` is its match, read again since. */
export function receiptCard(
  store: Store,
  { verdict, order, seated }: OrderAnswer,
  now: Match,
  say: Say,
): Card {
  const { game, view, player } = seated;
  const { turn } = seated.match;
  const values = { turn, order: game.describeOrder(view, player.seat, order) };
  const receipt = say(verdict === 'repeated' ? 'receipt.repeated' : 'receipt.saved', values);
  if (now.match.turn === turn)
    return { lines: [receipt, !hasOnePerson(now.match) && subtext(say('receipt.mayChange'))] };
  return {
    lines: [
      receipt,
      eventsLine(game, lastEvents(store, now), say, MOST_EVENTS_IN_WORDS) || false,
      !!now.match.endedAt && resultLine(now, say),
    ],
    rows: [
      now.status.playing[player.seat] && !now.match.endedAt
        ? [button(customId('words', now.match.id), { label: say('button.words') })]
        : [],
    ],
  };
}

export function confirmDeadlyCard({ order, seated }: OrderAnswer, say: Say): Card {
  const { match, game, view, player } = seated;
  const confirm = customId('confirm', match.id, match.turn, order);
  return {
    lines: [say('receipt.deadly', { order: game.describeOrder(view, player.seat, order) })],
    rows: [[button(confirm, { label: say('button.playAnyway'), style: ButtonStyle.Danger })]],
  };
}

/** Why a typed order was refused, with the orders that it most likely meant. */
export function readingsCard(
  { match, game }: Match,
  { refusal, readings = [] }: OrderRefusal,
  say: Say,
): Card {
  const buttons = readings.map((order) =>
    button(customId('order', match.id, match.turn, order), { label: say(game.spellOrder(order)) }),
  );
  return { lines: [say(refusal), say('typed.didYouMean', { count: readings.length })], rows: [buttons] };
}

/** For an order that may not have been meant for this turn. `order` is what it would mean now, if anything. */
export function heldBackCard(
  { match, game, view, player }: Seated,
  why: Phrase,
  order: Order | undefined,
  say: Say,
): Card {
  const lines = [say(why)];
  if (!order) return { lines };
  return {
    lines: [...lines, say('receipt.playNow', { order: game.describeOrder(view, player.seat, order) })],
    rows: [[button(customId('order', match.id, match.turn, order), { label: say('button.playIt') })]],
  };
}

export function wordsCard(store: Store, seated: Seated, say: Say): Card {
  const { match, game, view, player } = seated;
  const marks = marksOf(match);
  return {
    lines: [
      subtext(
        [
          matchNumber(match, say),
          ...match.players.map((each) => `${at(marks, each.seat)}: ${nameOf(match, each, say)}`),
        ].join(' · '),
      ),
      eventsLine(game, lastEvents(store, seated), say, MOST_EVENTS_IN_WORDS) || false,
      ...game.describeBoard(view, player.seat).map((line) => say(line)),
    ],
  };
}
