import { subtext } from 'discord.js';
import { button, type Card, type Line } from '../../../discord/cards/card.ts';
import { marksOf } from '../../../discord/cards/marks.ts';
import { nameAndScore, nameOf } from '../../../discord/cards/names.ts';
import { resultLine } from '../../../discord/cards/result.ts';
import { eventsLine } from '../../../discord/cards/scene.ts';
import { matchNumber } from '../../../discord/cards/title.ts';
import type { App } from '../../../discord/feature.ts';
import { at } from '../../../lib/at.ts';
import type { Match, Player } from '../../../match/rules/match.ts';
import { type Seated, shortlist } from '../../../match/rules/players.ts';
import type { Say } from '../../../text/catalogue.ts';
import { customId } from './ids.ts';
import { resultButtons } from './result-notice.ts';

/** Words have the room to tell more of a turn than the board has. */
const MOST_EVENTS = 6;

export function lastTurnLine({ rules, lastEvents }: Match, say: Say): Line {
  return eventsLine(rules, lastEvents, say, MOST_EVENTS) || false;
}

/** The board in words for one of its players. */
export function wordsCard({ match, player }: Seated, say: Say): Card {
  const marks = marksOf(match);
  const board = match.rules.describeBoard(match.view, player.seat);
  // Of a crowd, only those whom the words tell of.
  const told = JSON.stringify(board);
  const isTold = ({ seat }: Player) =>
    match.openSeats === null || seat === player.seat || told.includes(JSON.stringify({ seat }));
  const names = match.players
    .filter(isTold)
    .map((each) => `${at(marks, each.seat)}: ${nameOf(match, each, say)}`);
  return {
    lines: [
      !match.isPractice && subtext([matchNumber(match, say), ...names].join(' · ')),
      lastTurnLine(match, say),
      ...board.map((line) => say(line)),
    ],
  };
}

/** The board in words for an onlooker. It holds only what the picture does, and nobody's order. */
export function watchCard(app: App, match: Match, say: Say): Card {
  const refresh = button(customId('watch', match), { label: say('button.refresh') });
  return {
    lines: [
      `**${matchNumber(match, say)}**${match.endedAt ? ` · ${resultLine(match, say)}` : ''}`,
      ...shortlist(match).map((player) => nameAndScore(match, player, say)),
      lastTurnLine(match, say),
      ...match.rules.describeBoard(match.view).map((line) => say(line)),
    ],
    rows: [match.endedAt ? resultButtons(app, match, say).slice(0, 1) : [refresh]],
  };
}
