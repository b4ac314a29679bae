import { at } from '../../../lib/at.ts';
import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Seat } from '../../kit/game.ts';
import { isOnCrown, TILE, TILE_CENTRES, tileName } from '../physics/field.ts';
import { distance } from '../physics/geometry.ts';
import { fly, isCovered, type Shell, shellAt } from '../physics/shell.ts';
import { enemyOf, type Position, SEATS, status, tankOf, willFire } from '../rules/position.ts';
import { type Odds, oddsOf } from '../rules/prospects.ts';
import { spellOrder } from './turn.ts';

export function describeBoard(view: Position, seat?: Seat): Phrase[] {
  const { turn, lastTurn, outcome } = status(view);
  const scenery = [describeField(view), ...SEATS.map((each) => describeTank(view, each, each === seat))];
  if (outcome) return scenery;
  return [
    phrase('tanks.board.turn', { turn, lastTurn }),
    ...scenery,
    describeGun(view),
    ...(view.shells.length > 0
      ? [phrase('tanks.board.shells', { shells: view.shells.map((shell) => describeShell(view, shell)) })]
      : []),
    ...(seat === undefined ? [] : describeChoices(view, seat)),
  ];
}

function describeField({ field }: Position): Phrase {
  return phrase('tanks.board.field', {
    name: field.name,
    crown: TILE_CENTRES.filter((tile) => isOnCrown(field, tile)).map(tileName),
    rocks: field.rocks.map(tileName),
  });
}

function describeTank(view: Position, seat: Seat, isReader: boolean): Phrase {
  const { place, score, shield } = tankOf(view, seat);
  return phrase('tanks.board.tank', {
    tank: { seat },
    you: String(isReader),
    tile: tileName(place),
    crown: String(isOnCrown(view.field, place)),
    score,
    shield,
  });
}

function describeGun(view: Position): Phrase {
  const target = enemyOf(view.gunner);
  const sides = { gunner: { seat: view.gunner }, target: { seat: target } };
  if (!willFire(view, view.gunner)) return phrase('tanks.board.gunHeld', sides);
  const [from, to] = [tankOf(view, view.gunner).place, tankOf(view, target).place];
  return phrase('tanks.board.gun', {
    ...sides,
    tiles: Math.round((10 * distance(from, to)) / TILE) / 10,
    covered: String(isCovered(view.field, from, to)),
  });
}

function describeShell(view: Position, shell: Shell): Phrase {
  const flight = fly(view.field, shell);
  return phrase('tanks.board.shell', {
    owner: { seat: shell.owner },
    from: tileName(shell.place),
    to: tileName(shellAt(flight, flight.end)),
  });
}

function describeChoices(view: Position, seat: Seat): Phrase[] {
  const enemy = { seat: enemyOf(seat) };
  const odds = oddsOf(view, seat);
  const fires = willFire(view, seat);
  // With no shot to take, the only hits are those of shells in the air, which no order changes.
  const oldHits = fires ? 0 : at(odds, 0).hits / at(odds, 0).replies;
  const describe = ({ drive, hits, risks, replies }: Odds) =>
    phrase('tanks.board.choice', {
      order: spellOrder(drive.order),
      tile: tileName(drive.end),
      crown: String(isOnCrown(view.field, drive.end)),
      hits: fires ? hits / replies : 0,
      risks: risks / replies,
    });
  return [
    ...(oldHits > 0 ? [phrase('tanks.board.oldShell', { enemy, hits: oldHits })] : []),
    phrase('tanks.board.choices', { enemy, fires: String(fires) }),
    ...odds.map(describe),
  ];
}
