import { distinctName, isKnownTo, isOnlyReader } from '../../../discord/cards/names.ts';
import { dotted } from '../../../discord/cards/parts.ts';
import type { Match, Player } from '../../../match/rules/match.ts';
import { WORLD } from '../../../match/rules/match.ts';
import { hasTeams, peopleIn } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import { PROTECTED_MATCHES } from '../rules/skill-change.ts';
import { encounterTable } from '../store/encounters.ts';
import { resultIn } from '../store/history.ts';
import { resultTable } from '../store/results.ts';

const STREAK_WORTH_TELLING = 3;

/** What a match changed for its people, however much later it is asked: the score between two, a streak, a rank. */
export function stakesLine(store: Store, match: Match, say: Say): string | false {
  if (match.state !== 'finished' || !match.rated) return false;
  // A stranger's streak and rank could be matched with a profile, so each side is told only its own.
  const known = match.players.filter((player) => isKnownTo(player, say));
  const parts = [rivalry(store, match, say), ...known.map((player) => progress(store, match, player, say))];
  if (known.some((player) => wasProtected(store, match, player)))
    parts.push(say('stakes.protected', { matches: PROTECTED_MATCHES }));
  return dotted(...parts) || false;
}

function wasProtected(store: Store, match: Match, { userId, verdict }: Player): boolean {
  if (!userId || verdict === 'won') return false;
  const result = resultIn(store, match, userId);
  if (result?.gain !== 0 || result.against === 'people') return false;
  const competitor = { ladderId: match.ladderId, game: match.game, userId };
  return resultTable(store).firstIdsAgainstBots(competitor, PROTECTED_MATCHES).includes(match.id);
}

function rivalry(store: Store, match: Match, say: Say): string | false {
  const [first, second, third] = peopleIn(match);
  if (!first?.userId || !second?.userId || third || hasTeams(match)) return false;
  const competitor = { ladderId: match.ladderId, game: match.game, userId: first.userId };
  const { won, drawn, lost } = encounterTable(store).scoreAgainst(
    competitor,
    second.userId,
    match.endedAt ?? Infinity,
  );
  if (won + drawn + lost < 2) return false;
  const name = distinctName(match, won > lost ? first : second, say);
  const score = { name, more: Math.max(won, lost), fewer: Math.min(won, lost), drawn };
  return say(won === lost ? 'stakes.level' : 'stakes.leads', score);
}

function progress(store: Store, match: Match, player: Player, say: Say): string | false {
  const made = player.userId && player.verdict === 'won' && resultIn(store, match, player.userId);
  if (!made) return false;
  const { streak, rankBefore, rankAfter } = made;
  const name = distinctName(match, player, say);
  // A world rank beside a name gives an alias away.
  const mayTellRank = match.ladderId !== WORLD || isOnlyReader(player, say);
  if (mayTellRank && rankBefore !== null && rankAfter !== null && rankAfter < rankBefore)
    return say('stakes.rank', {
      name,
      rank: rankAfter,
      where: match.ladderId === WORLD ? 'world' : 'server',
    });
  return streak >= STREAK_WORTH_TELLING && say('stakes.streak', { name, streak });
}
