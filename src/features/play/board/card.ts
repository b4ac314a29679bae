import { ButtonStyle, subtext, userMention } from 'discord.js';
import { type Button, button, type Card } from '../../../discord/cards/card.ts';
import { marksOf } from '../../../discord/cards/marks.ts';
import { isKnownTo, isOnlyReader, nameAndScore } from '../../../discord/cards/names.ts';
import { ratingChange, resultLine, signed } from '../../../discord/cards/result.ts';
import { asNews, boardPicture, eventsLine } from '../../../discord/cards/scene.ts';
import { relativeTime } from '../../../discord/cards/time.ts';
import { matchNumber } from '../../../discord/cards/title.ts';
import type { CardOptions } from '../../../discord/delivery/snapshot.ts';
import { TEAM_EMOJI } from '../../../drawing/index.ts';
import { at } from '../../../lib/at.ts';
import { type Match, type Player, WORLD } from '../../../match/rules/match.ts';
import {
  byRank,
  hasOnePerson,
  hasTeams,
  hasTimedOut,
  isSolo,
  isUnattended,
  teamsOf,
} from '../../../match/rules/players.ts';
import { deadlineOf, MISSES_THAT_RESIGN } from '../../../match/rules/time-control.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import { badgeLines, stakesLine, storyLine } from '../../replay/cards/story.ts';
import { customId } from '../ids.ts';
import { hasWonAlone, levelBelow, levelEarned } from '../lobby/opening.ts';
import { menuButtons, ownOrderLine } from '../orders/cards.ts';
import { padIdsOf, padRows } from './pad.ts';

const TURNS_TAUGHT = 6;

export interface BoardOptions extends CardOptions {
  /** The player who has the board to themselves. Without one, its pad is neutral. */
  readonly owner?: Player;
  /** Whether the bot can only answer here, so that nobody can wait for an opponent. */
  readonly isOnToken?: boolean;
}

/** A started match's message. */
export function boardCard(store: Store, loaded: Match, say: Say, options: BoardOptions): Card {
  const { match, game, view } = loaded;
  const { picture, owner, pings = [], notice } = options;
  const events = lastEvents(store, loaded);
  const isOpen = match.state === 'running';
  const headline = isOpen ? turnLine(loaded, say) : resultLine(loaded, say);
  const seated =
    isOpen && owner && loaded.status.playing[owner.seat] ? { ...loaded, player: owner } : undefined;
  const isPrivate = !!seated && !hasOnePerson(match);
  const words = picture === 'none' && isOpen ? game.describeBoard(view, seated?.player.seat) : [];
  return {
    lines: [
      `**${matchNumber(match, say)}** · ${headline}`,
      notice && say(notice),
      match.hadStandIn && subtext(say('board.standIn')),
      ...byRank(match).map((player) => playerLine(loaded, player, say)),
      isOpen && match.teaches && match.turn <= TURNS_TAUGHT && subtext(say(game.pitch)),
      newsLine(loaded, events, say),
      storyLine(store, match, say),
      stakesLine(store, match, say),
      ...badgeLines(store, match, say),
      isPrivate && ownOrderLine(seated, say),
      isOpen && !notice && clockLine(loaded, say),
      pings.length > 0 && pings.map(userMention).join(' '),
      ...words.map((line) => say(line)),
    ],
    pictures: {
      new: () => [boardPicture(game, { view, events, marks: marksOf(match) }, say)],
      kept: () => 'kept' as const,
      none: () => [],
    }[picture](),
    rows: isOpen
      ? [...pad(loaded, owner), isPrivate ? menuButtons(match, say) : []]
      : [afterButtons(match, say), nextSteps(match, say, !options.isOnToken)],
    pings,
  };
}

/** A result in one line, with no picture. */
export function foldedCard(loaded: Match, say: Say): Card {
  const { match } = loaded;
  return {
    lines: [subtext(`**${matchNumber(match, say)}** · ${resultLine(loaded, say)}`)],
    rows: [afterButtons(match, say)],
  };
}

function turnLine(loaded: Match, say: Say): string {
  const { match, status } = loaded;
  return [
    say('board.turn', { turn: status.turn, last: status.lastTurn }),
    hasTeams(match) && teamScores(loaded),
    match.rated ? match.hinted && say('hint.taken') : say('board.unrated'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** It goes next to the picture, since on a phone the top of the message is often off screen. */
function clockLine(loaded: Match, say: Say): string | false {
  const { match, status } = loaded;
  const deadline = deadlineOf(match);
  if (isSolo(match) || isUnattended(loaded) || deadline <= Date.now()) return false;
  return say('board.ends', { turn: status.turn, when: relativeTime(deadline) });
}

function teamScores({ match, status }: Match): string {
  return teamsOf(match)
    .map(
      (team, index) =>
        `${TEAM_EMOJI[index]} ${team.reduce((sum, { seat }) => sum + at(status.scores, seat), 0)}`,
    )
    .join(' ');
}

function playerLine(loaded: Match, player: Player, say: Say): string {
  const { match } = loaded;
  return [
    nameAndScore(loaded, player, say),
    match.state === 'running' ? seatState(loaded, player, say) : ratingShown(match, player, say),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Beside a name that others read, a world rating could be looked up to find the alias. */
function ratingShown(match: Match, player: Player, say: Say): string | false {
  const { ratingBefore, ratingAfter } = player;
  const isSecret = match.ladderId === WORLD && isKnownTo(player, say) && !isOnlyReader(player, say);
  return isSecret && ratingBefore !== null && ratingAfter !== null
    ? `🌍 ${signed(ratingAfter - ratingBefore)}`
    : ratingChange(match, player);
}

function seatState({ match, game, view, status, orders }: Match, player: Player, say: Say): string {
  const { seat, kind, missedTurns, resignedTurn } = player;
  if (hasTimedOut(player)) return say('board.timedOut');
  if (!status.playing[seat]) return say(resignedTurn ? 'board.resigned' : 'board.out');
  const state = say(game.describeSeat(view, seat));
  if (kind === 'bot' || isSolo(match)) return state;
  if (orders[seat]) return `${state} ✓`;
  return missedTurns > 0
    ? `${state} · ${say('board.missed', { missedTurns, most: MISSES_THAT_RESIGN })}`
    : state;
}

function newsLine(loaded: Match, events: readonly unknown[], say: Say): string | false {
  const { match, game } = loaded;
  const news = eventsLine(game, events, say);
  // Under a result, a bomb that was dropped on the last turn is no news.
  if (match.state !== 'running') return game.hitsIn(events).length > 0 && asNews(news);
  if (isUnattended(loaded)) return asNews(`${news} ${say('board.botsFinish')}`.trim());
  return asNews(news || say(hasOnePerson(match) ? 'board.yourMove' : 'board.secretOrders'));
}

function pad(loaded: Match, owner?: Player): Button[][] {
  const { match, game, view, status } = loaded;
  if (isUnattended(loaded) || (owner && !status.playing[owner.seat])) return [];
  return padRows(game.pad(view, owner?.seat, owner?.armed ?? undefined), padIdsOf(match));
}

function afterButtons({ id, state, origin }: Match, say: Say): Button[] {
  const rematch = button(customId('rematch', id), {
    label: say('button.rematch'),
    style: ButtonStyle.Primary,
  });
  // A tournament opens the next match itself. A rematch would be taken for that, and run a second clock beside it.
  return [
    ...(origin === 'tournament' ? [] : [rematch]),
    ...(state === 'finished' ? lookBackButtons(id, say) : []),
  ];
}

/** After a match against bots: the next level or a person for whoever won, and an easier level for whoever lost. */
function nextSteps(match: Match, say: Say, canFind: boolean): Button[] {
  const [harder, easier] = [levelEarned(match), levelBelow(match)];
  const isReadyForPeople = canFind && hasWonAlone(match) && match.level !== 'easy';
  const steps = [
    harder &&
      button(customId('nextLevel', match.id), {
        label: say('button.nextLevel', { level: say(`level.${harder}`) }),
        style: ButtonStyle.Success,
      }),
    easier &&
      button(customId('easierLevel', match.id), {
        label: say('button.easierLevel', { level: say(`level.${easier}`) }),
      }),
    isReadyForPeople &&
      button(customId('find', match.game, match.pace), {
        label: say('button.findPerson'),
        style: harder ? ButtonStyle.Secondary : ButtonStyle.Success,
      }),
  ];
  return steps.filter((step) => !!step);
}
