import { boardOf, openBoardsIn } from '../../match/boards.ts';
import type { Match } from '../../match/rules/match.ts';
import { duePeople, isSolo, playerOf } from '../../match/rules/players.ts';
import { deadlineOf } from '../../match/rules/time-control.ts';
import type { Store } from '../../match/store.ts';
import type { LiveMessage } from '../../messages/live-message.ts';

/** A match, with the board at which one person would find it. */
export interface ListedMatch {
  readonly match: Match;
  readonly board: LiveMessage | undefined;
}

export interface OwnMatch extends ListedMatch {
  /** `due` and `invited` wait for this person; `playing` and `gathering`, for others. */
  readonly part: 'due' | 'invited' | 'playing' | 'gathering';
}

/** A person's open matches, wherever they are: the most pressing first, and those against bots last. */
export function agendaOf(store: Store, userId: string): OwnMatch[] {
  const now = Date.now();
  return store.matches
    .openFor(userId)
    .sort((a, b) => +isSolo(a) - +isSolo(b) || deadlineOf(a, now) - deadlineOf(b, now))
    .flatMap((match): OwnMatch | never[] => {
      const player = playerOf(match, userId);
      if (!player || player.resignedTurn) return [];
      const listing = { match, board: boardOf(store, player) };
      if (match.state === 'gathering')
        return { ...listing, part: player.kind === 'invited' ? 'invited' : 'gathering' };
      return { ...listing, part: duePeople(match).includes(player) ? 'due' : 'playing' };
    });
}

/** Other people's running matches and open lobbies in a server, newest first, and those against bots last. */
export function othersMatches(
  store: Store,
  { serverId, userId }: { serverId: string; userId: string },
  canSee: (board: LiveMessage) => boolean,
  limit: number,
): ListedMatch[] {
  const listings = new Map<number, ListedMatch>();
  for (const board of openBoardsIn(store, serverId).reverse()) {
    if (listings.size === limit) break;
    const match = !board.lost && canSee(board) && store.matches.find(board.subjectId);
    if (!match) continue;
    const isOpenToOthers = match.state === 'running' || match.players.some(({ kind }) => kind === 'empty');
    if (isOpenToOthers && !playerOf(match, userId)) listings.set(match.id, { match, board });
  }
  return [...listings.values()].sort((a, b) => +isSolo(a.match) - +isSolo(b.match));
}
