import type { Card } from '../../discord/cards/card.ts';
import { MOST_ROWS } from '../../discord/cards/parts.ts';
import type { BoardView } from '../../discord/feature.ts';
import { dateOf } from '../../lib/durations.ts';
import { userIdsOf } from '../../match/rules/players.ts';
import { puzzleButton } from './cards.ts';
import { attemptTable } from './store.ts';

/** Offers the puzzle under a result, if a player who reads it has not opened today's. */
export function withPuzzleOffer(card: Card, { store, match, board, say }: BoardView): Card {
  const rows = card.rows?.filter((row) => row.length > 0) ?? [];
  if (match.state !== 'finished' || match.isPractice || board.folded || rows.length >= MOST_ROWS) return card;
  // What a stranger has tried is their own business.
  const players = match.players.filter(({ serverId }) => serverId === board.serverId);
  const readers = board.userId ? [board.userId] : userIdsOf(players);
  const today = dateOf(Date.now());
  if (readers.every((userId) => attemptTable(store).opened(userId, today).length > 0)) return card;
  return { ...card, rows: [...rows, [puzzleButton(say)]] };
}
