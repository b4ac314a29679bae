import { channelMention } from 'discord.js';
import { relativeTime } from '../../../discord/cards/time.ts';
import { deadlineOf, timeByPace } from '../../../match/rules/time-control.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import { lastRoundOf } from '../rules/formats.ts';
import { unsettledOf } from '../rules/pairings.ts';
import type { Tournament } from '../rules/tournament.ts';
import { matchOf } from '../running/matches.ts';

/**
 * For those who wait for a round's matches: when those end if every turn takes its time, and which to watch. The
 * puzzle is offered with it, which is private and has no clock.
 */
export function waitingLine(store: Store, tournament: Tournament, say: Say): string | false {
  if (tournament.state !== 'running') return false;
  const [longest] = unsettledOf(tournament)
    .flatMap((pairing) => {
      const match = matchOf(store, pairing);
      if (!match || match.endedAt) return [];
      const laterTurns =
        (match.status.lastTurn - match.turn) * timeByPace({ ...match, turn: match.turn + 1 });
      return { id: match.id, endsBy: deadlineOf(match, Date.now()) + laterTurns };
    })
    .sort((a, b) => b.endsBy - a.endsBy);
  const [board] = longest ? store.messages.of('match', longest.id) : [];
  if (!longest || !board) return false;
  const { round } = tournament;
  return say('tournament.waiting', {
    next: round < lastRoundOf(tournament) ? round + 1 : 0,
    when: relativeTime(longest.endsBy),
    where: channelMention(board.channelId),
  });
}
