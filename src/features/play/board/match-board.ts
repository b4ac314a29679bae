import { speakOn } from '../../../discord/cards/language.ts';
import { marksOf } from '../../../discord/cards/marks.ts';
import { plainName, withoutNames } from '../../../discord/cards/names.ts';
import { matchNumber, matchTitle } from '../../../discord/cards/title.ts';
import type { BoardSubject } from '../../../discord/delivery/snapshot.ts';
import { boardsPlayedFrom, playersAt } from '../../../match/boards.ts';
import { reportBoards } from '../../../match/follow-delivery.ts';
import type { Match, Player } from '../../../match/rules/match.ts';
import {
  duePeople,
  hasOnePerson,
  isSolo,
  playerOf,
  turnToShow,
  userIdsOf,
} from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import type { LiveMessage } from '../../../messages/live-message.ts';
import { type Phrase, phrase } from '../../../text/phrase.ts';
import { roleToCall } from '../../announcements/lobby-call.ts';
import { withReactions } from '../../reactions/cards.ts';
import { withTournament } from '../../tournament/cards/match.ts';
import { lobbyCard } from '../lobby/cards.ts';
import { boardCard, foldedCard } from './card.ts';

/** A match's board: its lobby, then its turns, then its result. */
export const matchBoard: BoardSubject = {
  follow: reportBoards,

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
      stage: turnToShow(match),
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
function toPing(loaded: Match, board: LiveMessage): readonly Player[] {
  const { match } = loaded;
  const stage = turnToShow(match);
  if (isSolo(match) || (match.pace === 'live' && stage > 1) || board.pingedTurn >= stage) return [];
  return match.endedAt ? match.players : duePeople(loaded);
}

/** The player whose own pad the board has: that of a private board, or the only person in the match. */
function ownerOf(match: Match, { userId }: LiveMessage): Player | undefined {
  if (userId) return playerOf(match, userId);
  return hasOnePerson(match) ? match.players.find(({ kind }) => kind !== 'bot') : undefined;
}

function pausedElsewhere(store: Store, match: Match, board: LiveMessage): Phrase | undefined {
  if (match.deadlineKind !== 'pause') return undefined;
  const isElsewhere = boardsPlayedFrom(store, match).some(
    ({ id, blockedBy, lost }) => (blockedBy || lost) && id !== board.id,
  );
  return isElsewhere ? phrase('board.pausedElsewhere') : undefined;
}
