import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Seat } from '../../kit/game.ts';
import { distance, tileName } from '../board/grid.ts';
import { isOver } from '../rules/outcome.ts';
import type { Event } from '../state/events.ts';
import {
  enemiesOf,
  hillOf,
  isPlaying,
  type Player,
  type Position,
  playerAt,
  resign,
} from '../state/position.ts';
import type { Ruleset } from '../state/ruleset.ts';
import { describeBombs } from './board.ts';
import { describeChoices } from './choices.ts';
import { marksOf } from './names.ts';
import { routesFrom } from './routes.ts';

/** In tiles: a walk of two, against a throw of two and its blast. */
const NEAR = 5;
const MOST_NEIGHBOURS = 6;
const MOST_LEADERS = 3;
/** The lines on the hill, the leaders and the neighbours, which leave less room for orders. */
const OTHER_LINES = 4;

export function describePartySeat(view: Position, seat: Seat): Phrase {
  const { sticks, inHand, shield } = playerAt(view, seat);
  return phrase('bomber.party.kit', { sticks, inHand, shield });
}

/** Each line stands alone, so that the first can be the turn's highlight. */
export function describePartyEvents({ hitPoints }: Ruleset, events: readonly Event[]): Phrase[] {
  const hits = events.filter((event) => event.kind === 'hit');
  const lead = events.find((event) => event.kind === 'lead');
  const victimsOf = (seat: Seat) => hits.filter(({ scorers }) => scorers.includes(seat));
  const feats = [...new Set(hits.flatMap(({ scorers }) => scorers))].flatMap((seat) => {
    const victims = victimsOf(seat);
    const leads = Number(lead?.seat === seat);
    const values = { who: { seat }, victims: marksOf(victims), points: victims.length * hitPoints };
    const isPlain = (each: Seat) => victimsOf(each).length === 1 && lead?.seat !== each;
    const rival = victims.find(
      (hit) => isPlain(seat) && isPlain(hit.seat) && victimsOf(hit.seat)[0]?.seat === seat,
    );
    if (rival) return seat < rival.seat ? { interest: 1.2, line: phrase('bomber.party.trade', values) } : [];
    const line = phrase('bomber.party.hit', { ...values, count: victims.length, leads });
    return { interest: victims.length + 1.5 * leads, line };
  });
  if (lead && victimsOf(lead.seat).length === 0)
    feats.push({
      interest: 1.5,
      line: phrase('bomber.party.lead', { who: { seat: lead.seat }, score: lead.score }),
    });
  const onHill = events.filter((event) => event.kind === 'crown');
  return [
    ...feats.sort((a, b) => b.interest - a.interest).map(({ line }) => line),
    ...hits
      .filter(({ scorers }) => scorers.length === 0)
      .map(({ seat }) => phrase('bomber.event.ownHit', { who: { seat }, hearts: 1 })),
    ...(onHill.length > 0
      ? [phrase('bomber.party.onHill', { who: marksOf(onHill), count: onHill.length })]
      : []),
  ];
}

/** The top of the table and, for a seat, only what is near it. */
export function describeField(view: Position, seat?: Seat): Phrase[] {
  const { grid, turn, lastTurn, players } = view;
  const hill = hillOf(view).map((tile) => tileName(grid, tile));
  const leaders = players
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_LEADERS)
    .map(({ seat, score }) => phrase('bomber.party.score', { who: { seat }, score }));
  const me = players.find((player) => player.seat === seat);
  return [
    phrase('bomber.party.field', {
      turn: isOver(view) ? 0 : turn,
      lastTurn,
      players: players.filter(isPlaying).length,
      last: tileName(grid, view.cells.length - 1),
      hillFrom: hill[0] ?? '',
      hillTo: hill.at(-1) ?? '',
    }),
    ...(leaders.length > 0 ? [phrase('bomber.party.leaders', { leaders })] : []),
    ...(me && !isOver(view) ? describeSurroundings(view, me) : []),
  ];
}

function describeSurroundings(view: Position, me: Readonly<Player>): Phrase[] {
  const { seat, score } = me;
  if (!isPlaying(me)) return [phrase('bomber.party.out', { score })];
  const gap = ({ tile }: { tile: number }) => distance(view.grid, me.tile, tile);
  const enemies = enemiesOf(view, seat).sort((a, b) => gap(a) - gap(b));
  const near = enemies.filter((enemy) => gap(enemy) <= NEAR);
  const neighbours = near
    .slice(0, MOST_NEIGHBOURS)
    .map(({ seat, tile, sticks, shield }) =>
      phrase('bomber.party.neighbour', { who: { seat }, tile: tileName(view.grid, tile), sticks, shield }),
    );
  const routeTo = routesFrom(view, me.tile);
  const nearby = enemies.slice(near.length).reduce((position, far) => resign(position, far.seat), view);
  return [
    phrase('bomber.party.you', {
      who: { seat },
      tile: tileName(view.grid, me.tile),
      score,
      steps: Math.min(...hillOf(view).map((tile) => routeTo(tile).steps)),
      kit: describePartySeat(view, seat),
    }),
    phrase('bomber.party.neighbours', {
      neighbours,
      count: near.length,
      more: near.length - neighbours.length,
    }),
    ...describeBombs(view, routeTo, (bomb) => gap(bomb) <= NEAR),
    ...describeChoices(nearby, seat, OTHER_LINES),
  ];
}
