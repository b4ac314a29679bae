import type { Seat } from '../../kit/game.ts';
import type { Tile } from '../board/grid.ts';
import type { Bomb, Player } from '../state/position.ts';
import { type Turn, takeOut } from '../state/turn.ts';
import { blastOwners, isHit } from './blasts.ts';

/** Gives a hit's points to those of the blasts' owners who are the victim's enemies, and returns their seats. */
export function scoreHit({ position }: Turn, victim: Player, owners: readonly Seat[]): Seat[] {
  const scorers = position.players.filter(({ seat, team }) => owners.includes(seat) && team !== victim.team);
  for (const scorer of scorers) scorer.score += position.rules.hitPoints;
  return scorers.map(({ seat }) => seat);
}

/** However many blasts hit a player in one turn, they cost one heart. */
export function loseHearts(turn: Turn): void {
  for (const player of turn.position.players) {
    const { seat, tile } = player;
    if (!isHit(turn, tile)) continue;
    const { by, scorers, weapon } = scoreBlasts(turn, player);
    const hearts = --player.hearts;
    turn.events?.push({ kind: 'hit', seat, tile, by, scorers, weapon, hearts });
    if (hearts === 0) knockOutByBlast(turn, player, by);
  }
}

/** Scores the blasts that cover the victim, and tells whose they were. */
export function scoreBlasts(
  turn: Turn,
  victim: Player,
): { by: Seat[]; scorers: Seat[]; weapon: 'bomb' | 'stick' } {
  const { bombers, throwers } = attackersAt(turn, victim.tile);
  const by = [...new Set([...throwers, ...bombers])];
  return { by, scorers: scoreHit(turn, victim, by), weapon: throwers.length > 0 ? 'stick' : 'bomb' };
}

/** A bomb that a stick sets off early counts as the thrower's. Else to throw at a bomber would score for them. */
function attackersAt({ position, blasts, sticks }: Turn, tile: Tile): { bombers: Seat[]; throwers: Seat[] } {
  const chainFrom = (isFirst: (bomb: Bomb) => boolean) => {
    const chain = new Set(blasts.filter(({ bomb }) => isFirst(bomb)));
    for (const { tiles } of chain) {
      for (const next of blasts)
        if (!sticks.includes(next.bomb) && tiles.includes(next.bomb.tile)) chain.add(next);
    }
    return [...chain].filter(({ tiles }) => tiles.includes(tile));
  };
  const due = chainFrom((bomb) => bomb.due <= position.turn && !sticks.includes(bomb));
  const thrown = sticks.filter((stick) =>
    chainFrom((bomb) => bomb === stick).some((blast) => !due.includes(blast)),
  );
  return { bombers: due.map(({ bomb }) => bomb.owner), throwers: thrown.map(({ owner }) => owner) };
}

/** Where there are no hearts to lose, any blast puts a player out. */
export function knockOut(turn: Turn): void {
  for (const player of turn.position.players)
    if (isHit(turn, player.tile)) knockOutByBlast(turn, player, blastOwners(turn, player.tile));
}

function knockOutByBlast(turn: Turn, player: Player, by: Seat[]): void {
  const { seat, tile } = player;
  turn.events?.push({ kind: 'knockout', seat, tile, cause: 'blast', by });
  takeOut(turn, player);
}
