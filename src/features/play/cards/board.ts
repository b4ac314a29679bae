import { subtext } from 'discord.js';
import { type Button, button, type Card } from '../../../discord/cards/card.ts';
import { marksOf } from '../../../discord/cards/marks.ts';
import { isKnownTo, isOnlyReader, nameAndScore } from '../../../discord/cards/names.ts';
import {
  dotted,
  mentionLine,
  picturesOf,
  successButton,
  wordsInstead,
} from '../../../discord/cards/parts.ts';
import { ratingChange, resultLine, signed } from '../../../discord/cards/result.ts';
import { asNews, boardPicture, eventsLine } from '../../../discord/cards/scene.ts';
import { relativeTime } from '../../../discord/cards/time.ts';
import { matchNumber } from '../../../discord/cards/title.ts';
import type { BoardView } from '../../../discord/feature.ts';
import { TEAM_EMOJI } from '../../../drawing/kit/seats.ts';
import type { Level } from '../../../games/kit/game.ts';
import { at } from '../../../lib/at.ts';
import { FAULTS_THAT_LOSE, type Match, type Player, WORLD } from '../../../match/rules/match.ts';
import {
  byRank,
  hasOnePerson,
  hasTeams,
  hasTimedOut,
  isKeptByBot,
  isSolo,
  isUnattended,
  peopleIn,
  playerOf,
  shortlist,
  teamsOf,
} from '../../../match/rules/players.ts';
import { deadlineOf, isCalledBack, MISSES_THAT_RESIGN } from '../../../match/rules/time-control.ts';
import type { LiveMessage } from '../../../messages/live-message.ts';
import type { Say } from '../../../text/catalogue.ts';
import type { TextKey } from '../../../text/phrase.ts';
import { levelBelow, levelEarned } from '../rules/levels.ts';
import { customId } from './ids.ts';
import { menuButtons, ownOrderLine, padOf } from './pad.ts';
import { afterButtons, resultLines } from './result-notice.ts';

const TURNS_TAUGHT = 6;

/** A started match's message. */
export function boardCard(shown: BoardView): Card {
  const { match, board, say } = shown;
  const { rules, view, lastEvents: events } = match;
  const { picture, pings = [], notice } = shown.options;
  const isOpen = match.state === 'running';
  const headline = isOpen ? turnLine(match, say) : resultLine(match, say);
  const owner = ownerOf(match, board);
  const seated = isOpen && owner && match.status.playing[owner.seat] ? { match, player: owner } : undefined;
  const hasPad = owner ? !!seated : !isUnattended(match);
  const isPrivate = !!seated && !hasOnePerson(match);
  const viewer = seated && { seat: seated.player.seat, armed: seated.player.armed ?? undefined };
  const isTaught = isOpen && match.teaches && match.turn <= TURNS_TAUGHT;
  const teams = match.players.map(({ team }) => team);
  return {
    lines: [
      `**${matchNumber(match, say)}** · ${headline}`,
      notice && say(notice),
      match.hadStandIn && subtext(say('board.standIn')),
      ...shortlist(match, byRank(match)).map((player) => playerLine(match, player, say)),
      isTaught && subtext(say(rules.pitch)),
      isTaught && picture !== 'none' && subtext(say('board.marks')),
      newsLine(match, say),
      ...resultLines(shown, match, say, 'board'),
      isPrivate && ownOrderLine(seated, say),
      isOpen && !notice && isCalledBack(match) && say('board.calledBack'),
      isOpen && !notice && clockLine(match, say),
      mentionLine(pings),
      ...wordsInstead(shown.options, match, say, seated?.player.seat),
    ],
    pictures: picturesOf(shown.options, () =>
      boardPicture(rules, { view, events, marks: marksOf(match), teams, viewer }, say),
    ),
    rows: isOpen
      ? [...(hasPad ? padOf(match, owner) : []), isPrivate ? menuButtons(shown, match, say) : []]
      : [afterButtons(shown, match, say), nextSteps(match, say)],
    pings,
  };
}

/** A result in one line, with no picture. */
export function foldedCard(shown: BoardView): Card {
  const { match, say } = shown;
  return {
    lines: [subtext(`**${matchNumber(match, say)}** · ${resultLine(match, say)}`)],
    rows: [afterButtons(shown, match, say)],
  };
}

/** The player whose own pad the board has: that of a private board, or the only person in the match. */
function ownerOf(match: Match, { userId }: LiveMessage): Player | undefined {
  if (userId) return playerOf(match, userId);
  return hasOnePerson(match) ? peopleIn(match)[0] : undefined;
}

function turnLine(match: Match, say: Say): string {
  const { status } = match;
  return dotted(
    say('board.turn', { turn: status.turn, last: status.lastTurn }),
    hasTeams(match) && teamScores(match),
    match.rated ? match.hinted && say('hint.taken') : say('board.unrated'),
  );
}

/** It goes next to the picture, since on a phone the top of the message is often off screen. */
function clockLine(match: Match, say: Say): string | false {
  const { status } = match;
  const deadline = deadlineOf(match, Date.now());
  if (isSolo(match) || isUnattended(match) || deadline <= Date.now()) return false;
  return say('board.ends', { turn: status.turn, when: relativeTime(deadline) });
}

function teamScores(match: Match): string {
  const { status } = match;
  return teamsOf(match)
    .map(
      (team, index) =>
        `${TEAM_EMOJI[index]} ${team.reduce((sum, { seat }) => sum + at(status.scores, seat), 0)}`,
    )
    .join(' ');
}

function playerLine(match: Match, player: Player, say: Say): string {
  return dotted(
    nameAndScore(match, player, say),
    match.state === 'running' ? seatState(match, player, say) : ratingShown(match, player, say),
    player.faults > 0 && say('board.faults', { faults: player.faults, most: FAULTS_THAT_LOSE }),
  );
}

/** Beside a name that others read, a world rating could be looked up to find the alias. */
function ratingShown(match: Match, player: Player, say: Say): string | false {
  const { ratingBefore, ratingAfter } = player;
  const isSecret = match.ladderId === WORLD && isKnownTo(player, say) && !isOnlyReader(player, say);
  return isSecret && ratingBefore !== null && ratingAfter !== null
    ? `🌍 ${signed(ratingAfter - ratingBefore)}`
    : ratingChange(match, player);
}

function seatState(match: Match, player: Player, say: Say): string {
  const { rules, view, status, orders } = match;
  const { seat, kind, missedTurns, resignedTurn } = player;
  if (hasTimedOut(player)) return say('board.timedOut');
  if (!status.playing[seat]) return say(resignedTurn ? 'board.resigned' : 'board.out');
  const state = say(rules.describeSeat(view, seat));
  if (isKeptByBot(player)) return `${state} · ${say('board.keptByBot')}`;
  if (kind === 'bot' || isSolo(match)) return state;
  if (orders[seat]) return `${state} ✓`;
  return missedTurns > 0
    ? `${state} · ${say('board.missed', { missedTurns, most: MISSES_THAT_RESIGN })}`
    : state;
}

function newsLine(match: Match, say: Say): string | false {
  const { rules, lastEvents: events } = match;
  const news = eventsLine(rules, events, say);
  // Under a result, a bomb that was dropped on the last turn is no news.
  if (match.state !== 'running') return rules.hitsIn(events).length > 0 && asNews(news);
  if (isUnattended(match)) return asNews(`${news} ${say('board.botsFinish')}`.trim());
  return asNews(news || say(hasOnePerson(match) ? 'board.yourMove' : 'board.secretOrders'));
}

/** After a match against bots: the next level for whoever won, and an easier one for whoever lost. */
function nextSteps(match: Match, say: Say): Button[] {
  const [harder, easier] = [levelEarned(match), levelBelow(match)];
  const label = (key: TextKey, level: Level) => say(key, { level: say(`level.${level}`) });
  if (harder) return [successButton(customId('nextLevel', match), label('button.nextLevel', harder))];
  return easier
    ? [button(customId('easierLevel', match), { label: label('button.easierLevel', easier) })]
    : [];
}
