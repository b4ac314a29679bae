import { boardOf } from '../../match/boards.ts';
import type { Match } from '../../match/rules/match.ts';
import { duePeople, isSolo, playerOf } from '../../match/rules/players.ts';
import { deadlineOf } from '../../match/rules/time-control.ts';
import type { Store } from '../../match/store.ts';
import type { LiveMessage } from '../../messages/live-message.ts';

/** A match, with the board at which one person would find it. */
export interface Listing {
  readonly match: Match;
  readonly board: LiveMessage | undefined;
}

export interface OwnListing extends Listing {
  /** `due` and `invited` wait for this person; `playing` and `gathering`, for others. */
  readonly part: 'due' | 'invited' | 'playing' | 'gathering';
}

/** A person's open matches, wherever they are: the most pressing first, and those against bots last. */
export function agendaOf(store: Store, userId: string): OwnListing[] {
  return store.matches
    .openFor(userId)
    .sort((a, b) => +isSolo(a) - +isSolo(b) || deadlineOf(a) - deadlineOf(b))
    .flatMap((match): OwnListing | never[] => {
      const player = playerOf(match, userId);
      if (!player || player.resignedTurn) return [];
      const listing = { match, board: boardOf(store, player) };
      if (match.state === 'gathering')
        return { ...listing, part: player.kind === 'invited' ? 'invited' : 'gathering' };
      return { ...listing, part: duePeople(loadMatch(store, match)).includes(player) ? 'due' : 'playing' };
    });
}

/** Other people's running matches and open lobbies in a server, newest first, and those against bots last. */
export function othersMatches(
  store: Store,
  { serverId, userId }: { serverId: string; userId: string },
  canSee: (board: LiveMessage) => boolean,
  limit: number,
): Listing[] {
  const listings = new Map<number, Listing>();
  for (const board of store.messages.openIn(serverId).reverse()) {
    if (listings.size === limit) break;
    if (board.lost || !canSee(board)) continue;
    const match = store.matches.get(board.subjectId);
    const isOpenToOthers = match.state === 'running' || match.players.some(({ kind }) => kind === 'empty');
    if (isOpenToOthers && !playerOf(match, userId)) listings.set(match.id, { match, board });
  }
  return [...listings.values()].sort((a, b) => +isSolo(a.match) - +isSolo(b.match));
}
