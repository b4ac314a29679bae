import type { Event } from '../../games/bomber/state/events.ts';
import { GAME_IDS, type Level, type Seat } from '../../games/kit/game.ts';
import { at } from '../../lib/at.ts';
import type { Moment } from '../../match/record.ts';
import type { Match, Player } from '../../match/rules/match.ts';
import { hasTeams, isBetweenStrangers } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import { resultIn, resultTable } from '../ratings/index.ts';
import { BADGES, type Badge } from './store.ts';

const WINNING_STREAK = 10;
const COMEBACK_POINTS = 5;
const UNANSWERED_HITS = 2;

/** One person's part in a finished match. */
export interface Performance {
  readonly store: Store;
  readonly match: Match;
  readonly player: Player;
  readonly userId: string;
  /** Plays the match again, so it is asked last. */
  moments(): readonly Moment[];
}

type Feat = (performance: Performance) => boolean;

const winning =
  (feat: Feat): Feat =>
  (performance) =>
    performance.player.verdict === 'won' && feat(performance);

/** A team-mate who is a person could have done all the work. */
const beating = (level: Level) =>
  winning(
    ({ match, player }) =>
      match.level === level && match.players.every((other) => other === player || other.kind === 'bot'),
  );

const FEATS: Partial<Record<Badge, Feat>> = {
  beatEasy: beating('easy'),
  beatNormal: beating('normal'),
  beatHard: beating('hard'),
  beatExpert: beating('expert'),
  beatPerson: winning((performance) => enemiesOf(performance).some(({ kind }) => kind !== 'bot')),
  beatStranger: winning(({ match }) => isBetweenStrangers(match)),
  winningStreak: winning(
    ({ store, match, userId }) => (resultIn(store, match, userId)?.streak ?? 0) >= WINNING_STREAK,
  ),
  everyGame: winning(({ store, match: { ladderId }, userId }) =>
    GAME_IDS.every((game) =>
      [...resultTable(store).tallies({ ladderId, game, userId }).values()].some(({ won }) => won > 0),
    ),
  ),
  lastHeart: winning(isOnLastHeart),
  untouched: winning(isUntouched),
  comeback: winning(hasComeBack),
  doubleBlast: hasDoubleBlast,
  rescue: (performance) =>
    hasTeams(performance.match) &&
    gridTurns(performance)
      .flat()
      .some((event) => event.kind === 'rescue' && event.by === performance.player.seat),
};

/** The badges that a performance earns, apart from those that its person holds. */
export function featsOf(performance: Performance, held: readonly Badge[]): Badge[] {
  return BADGES.filter((badge) => !held.includes(badge) && FEATS[badge]?.(performance));
}

function enemiesOf({ match, player }: Performance): Player[] {
  return match.players.filter(({ team }) => team !== player.team);
}

function isEnemy({ match, player }: Performance, seat: Seat): boolean {
  return at(match.players, seat).team !== player.team;
}

/** Each turn's events, in the games that have blasts. */
function gridTurns({ match, moments }: Performance): (readonly Event[])[] {
  return match.game === 'tanks' ? [] : moments().map(({ events }) => events as readonly Event[]);
}

function isOnLastHeart(performance: Performance): boolean {
  const lastHit = gridTurns(performance)
    .flat()
    .findLast((event) => event.kind === 'hit' && event.seat === performance.player.seat);
  return lastHit?.kind === 'hit' && lastHit.hearts === 1;
}

function hasDoubleBlast(performance: Performance): boolean {
  if (enemiesOf(performance).length < 2) return false;
  const { seat } = performance.player;
  return gridTurns(performance).some((events) => {
    const victims = events.flatMap((event) => {
      const isBlasted =
        event.kind === 'hit' ||
        event.kind === 'trap' ||
        (event.kind === 'knockout' && event.cause === 'blast');
      return isBlasted && event.by.includes(seat) && isEnemy(performance, event.seat) ? event : [];
    });
    const caughtOn = (tiles: readonly number[]) =>
      new Set(victims.filter(({ tile }) => tiles.includes(tile)).map((victim) => victim.seat));
    return events.some(
      (event) => event.kind === 'blast' && event.owner === seat && caughtOn(event.tiles).size > 1,
    );
  });
}

function isUntouched(performance: Performance): boolean {
  const { seat } = performance.player;
  const hits = performance.moments().flatMap((moment) => moment.hits);
  const landed = hits.filter((hit) => hit.by.includes(seat) && isEnemy(performance, hit.seat));
  return landed.length >= UNANSWERED_HITS && !hits.some((hit) => hit.seat === seat);
}

/** A leader who resigns has not been caught up with. */
function hasComeBack(performance: Performance): boolean {
  const { match, player, moments } = performance;
  const leads = moments().map(({ status: { scores } }) => {
    const pointsOf = ({ team }: Player) =>
      match.players.reduce((sum, mate) => sum + (mate.team === team ? at(scores, mate.seat) : 0), 0);
    return pointsOf(player) - Math.max(...enemiesOf(performance).map(pointsOf));
  });
  return Math.min(...leads) <= -COMEBACK_POINTS && (leads.at(-1) ?? 0) > 0;
}
