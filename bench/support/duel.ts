import { openMatch } from '../../src/features/play/index.ts';
import { orderFrom } from '../../src/match/rules/bots.ts';
import type { Match } from '../../src/match/rules/match.ts';
import { duePeople } from '../../src/match/rules/players.ts';
import type { Store } from '../../src/match/store.ts';
import { submit } from '../../src/match/submit.ts';
import type { Channel } from '../../src/playground/world/model.ts';
import { isRefusal } from '../../src/text/refusal.ts';

/** Starts a live Bomber duel straight in the store. `number` keeps its people apart from other duels'. */
export function startDuel(store: Store, channel: Channel, number: number, against: 'person' | 'bot'): Match {
  const host = { id: `1${number}`, name: 'Host' };
  const opponent = against === 'person' ? { id: `2${number}`, name: 'Guest' } : undefined;
  const place = { serverId: channel.server.id, channelId: channel.id };
  const opened = openMatch(store, place, { game: 'bomber', level: 'normal', pace: 'live', host, opponent });
  const match =
    opponent && !isRefusal(opened)
      ? submit(store, opened.id, { kind: 'join', person: opponent, isNewcomer: false, busy: [] })
      : opened;
  if (isRefusal(match)) throw new Error(`A duel was refused: ${match.refusal.key}`);
  return match;
}

/** Everyone plays as Normal would. Returns whether the match goes on. */
export function playTurn(store: Store, id: number): boolean {
  const match = store.matches.get(id);
  for (const { seat, userId } of duePeople(match)) {
    const { order } = orderFrom('normal', match, seat);
    submit(store, id, { kind: 'order', userId: userId ?? '', turn: match.turn, order });
  }
  return !store.matches.get(id).endedAt;
}
