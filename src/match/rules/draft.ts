import type { Order, Seat } from '../../games/kit/game.ts';
import type { MatchEvent } from './inputs.ts';
import type { Match, Player, Rules } from './match.ts';
import { hasOnePerson } from './players.ts';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

export type DraftPlayer = Writable<Player>;

/** A private copy of a match, which the rules change in place while they apply one input. */
export interface Draft {
  readonly match: Writable<Omit<Match, 'players' | 'orders'>> & {
    players: DraftPlayer[];
    orders: (Order | undefined)[];
  };
  readonly events: MatchEvent[];
  readonly now: number;
}

export function draftOf(match: Match, now: number): Draft {
  const players = match.players.map((player) => ({ ...player }));
  return { match: { ...match, players, orders: [...match.orders] }, events: [], now };
}

export function show({ events }: Draft, change: 'words' | 'picture'): void {
  events.push({ kind: 'changed', change });
}

export function showOnlyTo({ match, events }: Draft, userId: string, change: 'words' | 'picture'): void {
  events.push({ kind: 'changed', change, secretOf: hasOnePerson(match) ? undefined : userId });
}

export function withdrawOrder({ match, events }: Draft, seat: Seat): void {
  if (match.orders[seat]) events.push({ kind: 'orderWithdrawn', turn: match.turn, seat });
  match.orders[seat] = undefined;
}

/** A position, with what follows from it. */
export function positionFields(rules: Rules, position: unknown): Pick<Match, 'position' | 'view' | 'status'> {
  return { position, view: rules.view(position), status: rules.status(position) };
}

/** The events that led to one position, as they lie on a later one, for which an entry may have grown the field. */
export function eventsOn(
  rules: Rules,
  events: readonly unknown[],
  from: unknown,
  to: unknown,
): readonly unknown[] {
  return rules.carryEvents?.(events, from, to) ?? events;
}
