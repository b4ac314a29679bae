import { subtext } from 'discord.js';
import type { Card } from '../../../discord/cards/card.ts';
import { marksOf } from '../../../discord/cards/marks.ts';
import { nameAndScore } from '../../../discord/cards/names.ts';
import { resultLine } from '../../../discord/cards/result.ts';
import { asNews, boardPicture, eventsLine } from '../../../discord/cards/scene.ts';
import { relativeTime } from '../../../discord/cards/time.ts';
import { matchNumber } from '../../../discord/cards/title.ts';
import type { BoardView } from '../../../discord/feature.ts';
import { at } from '../../../lib/at.ts';
import type { Match, Player } from '../../../match/rules/match.ts';
import { hasTimedOut } from '../../../match/rules/players.ts';
import { deadlineOf } from '../../../match/rules/time-control.ts';
import type { Say } from '../../../text/catalogue.ts';
import { ownOrderLine, padOf } from './pad.ts';

/** A private board where seats are open. There are too many players to list, so it is about its owner alone. */
export function closeUpCard({ match, say, options: { picture } }: BoardView, player: Player): Card {
  const { rules, view, status, turn, lastEvents: events } = match;
  const { seat, armed, missedTurns } = player;
  const title = `**${matchNumber(match, say)}**`;
  const standing = standingOf(match, player, say);
  if (match.endedAt) return { lines: [`${title} · ${resultLine(match, say)}`, standing], pictures: [] };
  if (!status.playing[seat]) {
    const why = say(hasTimedOut(player) ? 'closeUp.timedOut' : 'closeUp.steppedOut');
    return { lines: [`${title} · ${why}`, standing], pictures: [] };
  }
  const viewer = { seat, armed: armed ?? undefined };
  const scene = { view, events, marks: marksOf(match), viewer, focus: seat };
  return {
    lines: [
      `${title} · ${say('board.turn', { turn, last: status.lastTurn })}`,
      `${standing} · ${say(rules.describeSeat(view, seat))}`,
      player.excusedTurn === turn && subtext(say(rules.pitch)),
      asNews(ownNews(match, player, say) || say('board.yourMove')),
      missedTurns > 0 && say('closeUp.missed'),
      ownOrderLine({ match, player }, say),
      say('board.ends', { turn, when: relativeTime(deadlineOf(match, Date.now())) }),
      ...(picture === 'none' ? rules.describeBoard(view, seat).map((line) => say(line)) : []),
    ],
    pictures: picture === 'kept' ? 'kept' : picture === 'new' ? [boardPicture(rules, scene, say)] : [],
    rows: padOf(match, player),
  };
}

function standingOf(match: Match, player: Player, say: Say): string {
  const { scores } = match.status;
  const place = scores.filter((score) => score > at(scores, player.seat)).length + 1;
  return `${nameAndScore(match, player, say)} · ${say('closeUp.place', { place, of: scores.length })}`;
}

/** The last turn's hits by or on the player; or, with none, the best thing that happened. */
function ownNews({ rules, lastEvents }: Match, { seat }: Player, say: Say): string {
  const own = lastEvents.filter((event) =>
    rules.hitsIn([event]).some((hit) => hit.seat === seat || hit.by.includes(seat)),
  );
  return eventsLine(rules, own, say) || eventsLine(rules, lastEvents, say, 1);
}
