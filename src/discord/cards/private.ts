import { ButtonStyle, subtext } from 'discord.js';
import { at } from '../../at.ts';
import type { OrderAnswer, Seated } from '../../match/orders.ts';
import { isSolo, marksOf } from '../../match/players.ts';
import { lastEvents, type Table } from '../../match/table.ts';
import type { Store } from '../../store/store.ts';
import type { Say } from '../../text/catalogue.ts';
import { actionId } from '../action-ids.ts';
import { button, type Card } from '../card.ts';
import { nameOf } from '../names.ts';
import { padIdsOf, padRows } from './pad.ts';
import { resultLine } from './result.ts';
import { eventsLine } from './scene.ts';

/** Words have the room to tell more of a turn than the board has. */
const MOST_EVENTS_IN_WORDS = 6;

/** What ☰ opens. Among several people it has a pad of the person's own, since the board's is neutral. */
export function menuCard(seated: Seated, say: Say, armed?: string): Card {
  const { match, game, view, player, orders } = seated;
  const order = orders[player.seat];
  const ownKeys = game
    .pad(view, player.seat, armed)
    .map((row) => row.filter(({ kind }) => kind === 'order' || kind === 'arm'));
  const armedKey = ownKeys.flat().find((key) => key.kind === 'arm' && key.look === 'armed');
  return {
    lines: [
      order
        ? say('receipt.saved', { turn: match.turn, order: game.describeOrder(view, player.seat, order) })
        : say('menu.noOrder', { turn: match.turn, you: { seat: player.seat } }),
      armedKey?.kind === 'arm' && say('menu.armed', { emoji: armedKey.emoji }),
    ],
    rows: [
      ...(isSolo(match) ? [] : padRows(ownKeys, padIdsOf(match))),
      [
        button(actionId('words', match.id), { label: say('button.wordsShort') }),
        ...(isSolo(match) ? [button(actionId('hint', match.id), { label: say('button.hint') })] : []),
        button(actionId('help', game.id), { label: say('button.help') }),
        button(actionId('askResign', match.id), { label: say('button.resign') }),
      ],
    ],
  };
}

/** What became of an order: `now` is its match, read again since. */
export function receiptCard(
  store: Store,
  { verdict, order, seated }: OrderAnswer,
  now: Table,
  say: Say,
): Card {
  const { game, view, player } = seated;
  const { turn } = seated.match;
  const values = { turn, order: game.describeOrder(view, player.seat, order) };
  const receipt = say(verdict === 'repeated' ? 'receipt.repeated' : 'receipt.saved', values);
  if (now.match.turn === turn)
    return { lines: [receipt, !isSolo(now.match) && subtext(say('receipt.mayChange'))] };
  return {
    lines: [
      receipt,
      eventsLine(game, lastEvents(store, now), say, MOST_EVENTS_IN_WORDS) || false,
      !!now.match.endedAt && resultLine(now, say),
    ],
    rows: [
      now.status.playing[player.seat] && !now.match.endedAt
        ? [button(actionId('words', now.match.id), { label: say('button.words') })]
        : [],
    ],
  };
}

export function confirmDeadlyCard({ order, seated }: OrderAnswer, say: Say): Card {
  const { match, game, view, player } = seated;
  const confirm = actionId('confirm', match.id, match.turn, order);
  return {
    lines: [say('receipt.deadly', { order: game.describeOrder(view, player.seat, order) })],
    rows: [[button(confirm, { label: say('button.playAnyway'), style: ButtonStyle.Danger })]],
  };
}

export function wordsCard(store: Store, seated: Seated, say: Say): Card {
  const { match, game, view, player } = seated;
  const marks = marksOf(match);
  return {
    lines: [
      subtext(
        match.players.map((each) => `${at(marks, each.seat)}: ${nameOf(match, each, say)}`).join(' · '),
      ),
      eventsLine(game, lastEvents(store, seated), say, MOST_EVENTS_IN_WORDS) || false,
      ...game.describeBoard(view, player.seat).map((line) => say(line)),
    ],
  };
}
