import { botRating } from '../../games/list.ts';
import { at } from '../../lib/at.ts';
import { DAY } from '../../lib/durations.ts';
import { showResultChange } from '../../match/boards.ts';
import type { Job } from '../../match/jobs/jobs.ts';
import { type Match, type Player, type Verdict, WORLD } from '../../match/rules/match.ts';
import { jobTable } from '../../match/sql/jobs.ts';
import type { Store } from '../../match/store.ts';
import { submit } from '../../match/submit.ts';
import { recheckMember } from './members.ts';
import { duelsOf, isAgainstPeople } from './rules/duels.ts';
import { amongPeople, type Competitor, competitorsIn, type Ladder } from './rules/ladder.ts';
import { FIRST_SKILL, MATCHES_TO_SETTLE, muOf, POINTS_PER_MU, ratingOf } from './rules/skill.ts';
import { type Contest, PROTECTED_MATCHES, type SeatSkill, skillAfter } from './rules/skill-change.ts';
import { rankOf, refreshStandings } from './standings.ts';
import { encounterTable } from './store/encounters.ts';
import { ratingTable } from './store/ratings.ts';
import { resultTable } from './store/results.ts';

const BOT_SIGMA = 1;

type Finished = Match & { endedAt: number };
type Rated = Player & { userId: string; name: string; verdict: Verdict };

/** Moves the ratings and leaderboards of a rated match's people, and notes each change on its player. */
export function rateMatch(store: Store, match: Finished): void {
  const { ladderId, game, endedAt } = match;
  const ladder = { ladderId, game };
  const skillsOn = (on: Ladder) => match.players.map((player) => skillOf(store, match, on, player));
  const [skills, skillsAmongPeople] = [skillsOn(ladder), skillsOn(amongPeople(ladder))];
  const people = match.players.filter((player): player is Rated => player.userId !== null);
  const competitors = competitorsIn(match);

  for (const [index, player] of people.entries()) {
    const competitor = at(competitors, index);
    const contest = contestOf(store, match, competitor, player, skills);
    const ratingBefore = ratingOf(at(skills, player.seat));
    const ratingAfter = addResult(store, match, competitor, player, contest);
    submit(store, match.id, { kind: 'rate', seat: player.seat, ratingBefore, ratingAfter });
    // It may have put them on the ladder under the name that they had when the match began.
    recheckMember(store, player.userId);
    const duels = contest.duels.filter(isAgainstPeople);
    if (duels.length > 0)
      addResult(store, match, amongPeople(competitor), player, {
        ...contest,
        duels,
        skills: skillsAmongPeople,
      });
    addEncounters(store, match, competitor, contest);
  }
  // A rank depends on the others' ratings, so ranks are read only once every row is up to date.
  for (const competitor of competitors) refreshStandings(store, competitor, endedAt);
  for (const competitor of competitors)
    resultTable(store).setRankAfter(competitor, rankOf(store, competitor));
}

function skillOf(store: Store, match: Match, ladder: Ladder, { kind, userId }: Player): SeatSkill {
  if (kind === 'bot') return { mu: muOf(botRating(match)), sigma: BOT_SIGMA, isProvisional: false };
  if (userId === null) return { ...FIRST_SKILL, isProvisional: true };
  const played = resultTable(store).last({ ...ladder, userId })?.number ?? 0;
  return {
    ...(ratingTable(store).skillOf(ladder, userId) ?? FIRST_SKILL),
    isProvisional: played < MATCHES_TO_SETTLE,
  };
}

function contestOf(
  store: Store,
  match: Finished,
  competitor: Competitor,
  player: Player,
  skills: SeatSkill[],
): Contest {
  const duels = duelsOf(match, player);
  const rivalIds = duels.flatMap(({ people }) => people.map(({ rivalId }) => rivalId));
  return {
    player,
    mates: match.players.filter(({ team, seat }) => team === player.team && seat !== player.seat),
    duels,
    skills,
    leads: encounterTable(store).leadsIn(competitor, { from: match.endedAt - DAY, to: Infinity }, rivalIds),
    isProtected:
      !duels.some(isAgainstPeople) && resultTable(store).countAgainstBots(competitor) < PROTECTED_MATCHES,
  };
}

/** Gives the new rating. */
function addResult(
  store: Store,
  match: Finished,
  competitor: Competitor,
  player: Rated,
  contest: Contest,
): number {
  const skill = skillAfter(contest);
  const rating = ratingOf(skill);
  // The world's ladder shows only aliases, and must not keep a server's name for someone after that server is erased.
  ratingTable(store).saveSkill(
    competitor,
    match.ladderId === WORLD ? '' : (player.homeName ?? player.name),
    skill,
  );
  resultTable(store).add(competitor, {
    matchId: match.id,
    endedAt: match.endedAt,
    against: contest.duels.some(isAgainstPeople) ? 'people' : match.level,
    verdict: player.verdict,
    gain: rating - ratingOf(at(contest.skills, player.seat)),
    rating,
    rankBefore: rankOf(store, competitor),
    rankAfter: null,
  });
  return rating;
}

/** One for each person among the rivals; or, where all were bots, one for their level. */
function addEncounters(
  store: Store,
  match: Finished,
  competitor: Competitor,
  { player, duels }: Contest,
): void {
  const met = duels.flatMap(({ people, outcome }) => people.map((rival) => ({ ...rival, outcome })));
  const outcome = Number(player.verdict === 'won') - Number(player.verdict === 'lost');
  const bots = { seat: at(at(duels, 0).rivals, 0).seat, rivalId: match.level, outcome };
  for (const encounter of met.length > 0 ? met : [bots])
    encounterTable(store).add(competitor, { ...encounter, matchId: match.id, endedAt: match.endedAt });
}

/** Takes a voided match out of its people's ratings, records and leaderboards. That changes every rating since. */
export const unrating: Job = {
  name: 'unrate',
  *steps(store, matchId) {
    const match = store.matches.find(Number(matchId));
    if (!match) return;
    for (const competitor of competitorsIn(match)) {
      for (const on of [competitor, amongPeople(competitor)]) while (!removeResult(store, match, on)) yield;
      refreshStandings(store, competitor, match.endedAt ?? 0);
    }
    showResultChange(store, match.id);
  },
};

/** One step of it. Returns whether it is done. */
function removeResult(store: Store, match: Match, competitor: Competitor): boolean {
  const result = resultTable(store).of(competitor, match);
  const skill = ratingTable(store).skillOf(competitor, competitor.userId);
  if (!result || !skill || jobTable(store).isErasing(competitor.userId)) return true;
  if (!resultTable(store).moveLater(competitor, result)) return false;
  resultTable(store).remove(competitor, result);
  encounterTable(store).remove(competitor, result);
  ratingTable(store).saveSkill(competitor, '', { ...skill, mu: skill.mu - result.gain / POINTS_PER_MU });
  if (!resultTable(store).last(competitor)) ratingTable(store).remove(competitor);
  return true;
}
