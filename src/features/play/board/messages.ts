import { channelLink, channelMention, hyperlink } from 'discord.js';
import type { Card } from '../../../discord/cards/card.ts';
import { speakOn } from '../../../discord/cards/language.ts';
import { marksOf } from '../../../discord/cards/marks.ts';
import { plainName, withoutNames } from '../../../discord/cards/names.ts';
import { matchNumber, matchTitle } from '../../../discord/cards/title.ts';
import type { CardOptions, Snapshot } from '../../../discord/delivery/snapshot.ts';
import type { App, BoardView } from '../../../discord/feature.ts';
import { GAME_IDS } from '../../../games/kit/game.ts';
import { findGame } from '../../../games/list.ts';
import { boardsPlayedFrom, playersAt } from '../../../match/boards.ts';
import type { Match, Player } from '../../../match/rules/match.ts';
import { duePeople, isSolo, turnToShow, userIdsOf } from '../../../match/rules/players.ts';
import { isCalledBack } from '../../../match/rules/time-control.ts';
import type { Store } from '../../../match/store.ts';
import type { LiveMessage } from '../../../messages/live-message.ts';
import { type Phrase, phrase } from '../../../text/phrase.ts';
import { boardCard, foldedCard } from '../cards/board.ts';
import { lobbyCard } from '../cards/lobby.ts';
import { resultNoticeCard, threadResultCard } from '../cards/result-notice.ts';

/** A match's board: its lobby, then its turns, then its result. */
export const matchBoard = ofMatch(({ store, features }, board, match) => {
  const server = store.servers.get(board.serverId);
  const players = playersAt(match, board);
  // Outside a server, a board is its one player's.
  const userId = board.userId ?? (board.serverId ? null : players[0]?.userId);
  const say = speakOn({ ...board, userId }, server, marksOf(match));
  const present = players.filter(({ seat }) => match.openSeats === null || match.status.playing[seat]);
  const needsThread = board.wantsThread && match.state === 'running' && !isSolo(match);
  return {
    message: board,
    say,
    title: matchNumber(match, say),
    turn: turnToShow(match),
    pings: server.pings ? userIdsOf(toPing(match, board).filter((player) => players.includes(player))) : [],
    dependents: match.endedAt || players.length === 0 ? undefined : userIdsOf(present),
    threadName: needsThread ? matchTitle(match, say, plainName) : undefined,
    card(given) {
      const notice = match.endedAt ? undefined : (given.notice ?? pausedElsewhere(store, match, board));
      const shown = {
        store,
        features,
        match: asShown(match, given),
        board,
        say,
        options: { ...given, notice },
      };
      return cardOf(shown, server.pings && board.posts === 0);
    },
  };
});

function cardOf(shown: BoardView, pingsInvited: boolean): Card {
  const { features, match, board, say, options } = shown;
  if (board.folded) return foldedCard(shown);
  const own = features.reduce<Card | undefined>(
    (card, feature) => card ?? feature.ownBoard?.(shown),
    undefined,
  );
  const isLobby = match.players.some(({ kind }) => kind === 'empty' || kind === 'invited');
  const plain = own ?? (isLobby ? lobbyCard(match, say, { ...options, pingsInvited }) : boardCard(shown));
  return features.reduce((card, feature) => feature.decorateBoard?.(card, shown) ?? card, plain);
}

/** A live match pings only at its start and to call its players back, and one on the beat never. */
function toPing(match: Match, board: LiveMessage): readonly Player[] {
  const turn = turnToShow(match);
  const areWatching = match.pace === 'live' && turn > 1 && !isCalledBack(match);
  if (isSolo(match) || match.turns === 'beat' || areWatching || board.pingedTurn >= turn) return [];
  return match.endedAt ? match.players : duePeople(match);
}

function pausedElsewhere(store: Store, match: Match, board: LiveMessage): Phrase | undefined {
  if (match.deadlineKind !== 'pause') return undefined;
  const isElsewhere = boardsPlayedFrom(store, match).some(
    ({ id, blockedBy, lost }) => (blockedBy || lost) && id !== board.id,
  );
  return isElsewhere ? phrase('board.pausedElsewhere') : undefined;
}

/** The message that a match's thread grew from. It points to the thread, and then shows the result. */
export const threadStarter = ofMatch((app, message, match) => {
  const { store } = app;
  const say = speakOn(message, store.servers.get(message.serverId), marksOf(match));
  const threadId = store.threads.startedBy(message.id) ?? message.channelId;
  return {
    ...{ message, say, title: matchNumber(match, say), turn: 0, pings: [] },
    card(options) {
      if (match.endedAt) return threadResultCard(app, asShown(match, options), say, channelMention(threadId));
      // Discord shows the thread's name under it, and a mention would show it again.
      return { lines: [hyperlink(say('board.inThread'), channelLink(threadId, message.serverId ?? '@me'))] };
    },
  };
});

/** A finished match's entry in a server's results channel. */
export const resultNotice = ofMatch((app, message, match) => {
  const { store } = app;
  const say = speakOn(message, store.servers.get(message.serverId), marksOf(match));
  const tellsOf = store.messages
    .of('match', match.id)
    .filter(({ serverId, userId }) => serverId === message.serverId && !userId);
  const played = tellsOf.find(({ lost }) => !lost);
  // The board's own message may yet be replaced, by one that pings.
  const where = played && channelMention(played.channelId);
  return {
    ...{ message, say, title: matchNumber(match, say), turn: 0, pings: [], tellsOf },
    card: (options) => resultNoticeCard(app, asShown(match, options), say, where),
  };
});

const asShown = (match: Match, { anonymous }: CardOptions) => (anonymous ? withoutNames(match) : match);

/** Every message of a match that cannot be read says that it is set aside. */
function ofMatch(snapshotOf: (app: App, message: LiveMessage, match: Match) => Snapshot) {
  return (app: App, message: LiveMessage): Snapshot | undefined => {
    const { matches, servers } = app.store;
    const match = matches.find(message.subjectId);
    if (match) return snapshotOf(app, message, match);
    const stored = matches.storedGameOf(message.subjectId);
    if (stored === undefined) return undefined;
    const game = GAME_IDS.find((id) => id === stored);
    const say = speakOn(message, servers.get(message.serverId));
    const title = `${game ? say(findGame(game).name) : ''} #${message.subjectId}`.trim();
    const card = () => ({ lines: [`**${title}** · ${say('calledOff.unreadable')}`] });
    return { message, say, title, turn: 0, pings: [], card };
  };
}
