import type { Order, Seat } from '../../kit/game.ts';
import { type Drive, slidingDrive } from '../physics/drive.ts';
import { centreOf, type Field, KERB } from '../physics/field.ts';
import { type Point, scaled } from '../physics/geometry.ts';
import { tileDrive } from '../physics/tile-drive.ts';

/** What differs between the versions of Tanks. A released one never changes, and nor do its fields. */
export interface Ruleset {
  readonly version: number;
  /** The seed picks one. */
  readonly fields: readonly Field[];
  readonly turns: number;
  /** A tie is played off until this turn. */
  readonly mostTurns: number;
  /** A lead that wins at once. Where there is one, so does any lead that can no longer be caught. */
  readonly winningLead?: number;
  /** Whether every drive ends in the middle of a tile. */
  readonly keepsToTiles: boolean;
  /** Whether a tank that is hit on the last turn still comes back. */
  readonly returnsAtEnd: boolean;
  drive(field: Field, from: Point, seat: Seat, order: Order): Drive;
}

/** Seat 0's places, then their mirror images. */
const onBothSides = (places: readonly Point[]): Point[] => [
  ...places,
  ...places.map((place) => scaled(place, -1)).reverse(),
];

export const TANKS_1: Ruleset = {
  version: 1,
  fields: [
    {
      name: 'dunes',
      starts: onBothSides([scaled(KERB, -1)]),
      rocks: onBothSides([{ x: -1400, y: -1200 }]),
      rockRadius: 700,
      crownRadius: 1200,
    },
  ],
  turns: 24,
  mostTurns: 30,
  keepsToTiles: false,
  returnsAtEnd: true,
  drive: slidingDrive,
};

/** Crowns that take in the four tiles beside the centre, or the eight round it. */
const SMALL_CROWN = 1200;
const LARGE_CROWN = 1700;

/** A field by seat 0's half. Its rocks leave just room for a tank on the tiles beside them. */
function tiledField(name: string, start: string, rocks: readonly string[], crownRadius: number): Field {
  return {
    name,
    starts: onBothSides([centreOf(start)]),
    rocks: onBothSides(rocks.map(centreOf)),
    rockRadius: 600,
    crownRadius,
  };
}

export const TANKS_2: Ruleset = {
  version: 2,
  fields: [
    tiledField('dunes', 'B7', ['C3'], SMALL_CROWN),
    tiledField('ruins', 'B1', ['B5', 'E2'], SMALL_CROWN),
    tiledField('meadow', 'A7', ['C5'], LARGE_CROWN),
    tiledField('glacier', 'B2', ['C4', 'E2'], LARGE_CROWN),
    tiledField('quarry', 'B1', ['B4', 'D2', 'D6'], SMALL_CROWN),
  ],
  turns: 20,
  mostTurns: 26,
  winningLead: 12,
  keepsToTiles: true,
  returnsAtEnd: false,
  drive: tileDrive,
};
