import { boardsPlayedFrom, playersAt, stageOf } from '../../match/boards.ts';
import { followBoards } from '../../match/follow-boards.ts';
import { duePeople, type LoadedMatch, loadMatch } from '../../match/loaded-match.ts';
import { roleToCall } from '../../match/lobby-call.ts';
import { hasOnePerson, isSolo, marksOf, playerOf, userIdsOf } from '../../match/players.ts';
import type { Board } from '../../store/board-record.ts';
import type { Match, Player } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { isSetAside } from '../../store/unreadable.ts';
import { type Phrase, phrase } from '../../text/phrase.ts';
import { boardCard, foldedCard } from '../cards/board.ts';
import { lobbyCard } from '../cards/lobby.ts';
import { plainName, withoutNames } from '../cards/names.ts';
import { withReactions } from '../cards/reactions.ts';
import { matchNumber, matchTitle } from '../cards/title.ts';
import { withTournament } from '../cards/tournament/match.ts';
import type { BoardSubject } from '../delivery/board-snapshot.ts';
import { speakOn } from '../language.ts';

/** A match's board: its lobby, then its turns, then its result. */
export const matchBoard: BoardSubject = {
  follow: followBoards,

  snapshot(store, board) {
    const loaded = loadMatch(store, store.matches.get(board.subjectId));
    const { match } = loaded;
    const server = store.servers.get(board.serverId);
    const players = playersAt(match, board);
    // Outside a server, a board is its one player's.
    const userId = board.userId ?? (board.serverId ? null : players[0]?.userId);
    const say = speakOn({ ...board, userId }, server, marksOf(match));
    const needsThread = board.wantsThread && match.state === 'running' && !isSolo(match);
    return {
      board,
      say,
      title: matchNumber(match, say),
      stage: stageOf(match),
      pings: server.pings
        ? userIdsOf(toPing(loaded, board).filter((player) => players.includes(player)))
        : [],
      dependents: match.endedAt || players.length === 0 ? undefined : userIdsOf(players),
      threadName: needsThread ? matchTitle(match, say, plainName) : undefined,
      card(given) {
        if (isSetAside(match))
          return { lines: [`**${matchNumber(match, say)}** · ${say('calledOff.unreadable')}`] };
        const shown = given.anonymous ? { ...loaded, match: withoutNames(match) } : loaded;
        const options = {
          ...given,
          notice: match.endedAt ? undefined : (given.notice ?? pausedElsewhere(store, match, board)),
        };
        if (match.players.some(({ kind }) => kind === 'empty' || kind === 'invited'))
          return lobbyCard(shown, say, {
            ...options,
            pingsInvited: server.pings && board.posts === 0,
            mayCallRole: !!roleToCall(store, match, board),
          });
        if (board.folded) return foldedCard(shown, say);
        const card = boardCard(store, shown, say, {
          ...options,
          owner: ownerOf(shown.match, board),
          isOnToken: !!board.token,
        });
        return withReactions(withTournament(card, store, shown.match, say), store, shown.match, say);
      },
    };
  },
};

/** A live match pings only at its start, since its players are watching. */
function toPing(loaded: LoadedMatch, board: Board): readonly Player[] {
  const { match } = loaded;
  const stage = stageOf(match);
  if (isSolo(match) || (match.pace === 'live' && stage > 1) || board.pingedStage >= stage) return [];
  return match.endedAt ? match.players : duePeople(loaded);
}

/** The player whose own pad the board has: that of a private board, or the only person in the match. */
function ownerOf(match: Match, { userId }: Board): Player | undefined {
  if (userId) return playerOf(match, userId);
  return hasOnePerson(match) ? match.players.find(({ kind }) => kind !== 'bot') : undefined;
}

function pausedElsewhere(store: Store, match: Match, board: Board): Phrase | undefined {
  if (match.deadlineKind !== 'pause') return undefined;
  const isElsewhere = boardsPlayedFrom(store, match).some(
    ({ id, blockedBy, lost }) => (blockedBy || lost) && id !== board.id,
  );
  return isElsewhere ? phrase('board.pausedElsewhere') : undefined;
}
