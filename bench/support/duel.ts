import { openMatch } from '../../src/features/play/lobby/opening.ts';
import { answer, questionFor } from '../../src/match/rules/bots.ts';
import { join } from '../../src/match/rules/lobby.ts';
import type { Match } from '../../src/match/rules/match.ts';
import { duePlayers } from '../../src/match/rules/players.ts';
import { advance } from '../../src/match/rules/turn.ts';
import type { Store } from '../../src/match/store.ts';
import type { Channel } from '../../src/playground/world/model.ts';
import { isRefusal } from '../../src/text/refusal.ts';

/** Starts a live Bomber duel straight in the store. `number` keeps its people apart from other duels'. */
export function startDuel(store: Store, channel: Channel, number: number, against: 'person' | 'bot'): Match {
  const host = { id: `1${number}`, name: 'Host' };
  const opponent = against === 'person' ? { id: `2${number}`, name: 'Guest' } : undefined;
  const place = { serverId: channel.server.id, channelId: channel.id };
  const opened = openMatch(store, place, { game: 'bomber', level: 'normal', pace: 'live', host, opponent });
  const match = opponent && !isRefusal(opened) ? join(store, opened.id, opponent) : opened;
  if (isRefusal(match)) throw new Error(`A duel was refused: ${match.refusal.key}`);
  return match;
}

/** Everyone plays as Normal would. Needs a transaction. */
export function playTurn(store: Store, match: Match): void {
  const loaded = loadMatch(store, match);
  for (const { seat, kind } of duePlayers(loaded))
    store.orders.put(
      match,
      seat,
      answer(questionFor(loaded, seat, 'normal')),
      kind === 'bot' ? 'bot' : 'person',
    );
  advance(store, match);
}
