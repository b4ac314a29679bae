// A match with open seats is entered and left while it runs. A seat is one person's or bot's for the whole of it.

import { at } from '../../lib/at.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import {
  type Draft,
  type DraftPlayer,
  eventsOn,
  positionFields,
  showOnlyTo,
  withdrawOrder,
} from './draft.ts';
import type { Inputs } from './inputs.ts';
import { type Match, type Player, UNPLAYED } from './match.ts';
import { findSeat, onField, playerOf } from './players.ts';

/** Counting those who have stepped out. */
export const MOST_SEATS = 64;

export function stepIn(draft: Draft, { person, isNewcomer }: Inputs['join']): Refusal | undefined {
  const { match } = draft;
  const own = playerOf(match, person.id);
  if (own && !match.endedAt && match.status.playing[own.seat]) return refuse('refusal.alreadyIn');
  const refusal = checkRoom(match, own);
  if (refusal) return refusal;
  match.teaches ||= isNewcomer;
  enter(draft, own ?? addSeat(draft, { kind: 'person', userId: person.id, name: person.name }));
}

export function stepOut(draft: Draft, { userId }: Inputs['leave']): Refusal | undefined {
  const player = findSeat(draft.match, userId);
  if (isRefusal(player)) return player;
  // It was not the clock's doing.
  player.missedTurns = 0;
  takeOff(draft, player);
}

/** A bot that has left comes back before a new one is made, so that bots do not use up the seats. */
export function addBot(draft: Draft, { level = draft.match.level }: Inputs['addBot']): Refusal | undefined {
  const { match } = draft;
  const idle = match.players.find(
    ({ seat, controller }) => controller === level && !match.status.playing[seat],
  );
  const refusal = checkRoom(match, idle);
  if (refusal) return refusal;
  enter(draft, idle ?? addSeat(draft, { kind: 'bot', controller: level }));
}

export function removeBot(draft: Draft, { seat }: Inputs['removeBot']): void {
  const { match } = draft;
  const bot = onField(match).find((player) => player.seat === seat && player.kind === 'bot');
  if (bot && match.openSeats !== null && !match.endedAt) takeOff(draft, bot);
}

function checkRoom(match: Match, returning: Player | undefined): Refusal | undefined {
  if (match.state !== 'running') return refuse('refusal.over');
  const hasSeat = !!returning || match.players.length < MOST_SEATS;
  return hasSeat && onField(match).length < (match.openSeats ?? 0) ? undefined : refuse('refusal.full');
}

/** Everyone plays from the first seat's board. */
function addSeat({ match }: Draft, who: Pick<Player, 'kind'> & Partial<Player>): DraftPlayer {
  const { serverId, boardId } = at(match.players, 0);
  const seat = match.players.length;
  const nobody = { userId: null, name: null, controller: null };
  const player = { ...UNPLAYED, ...nobody, ...who, seat, team: seat, serverId, boardId };
  match.players.push(player);
  match.orders.push(undefined);
  return player;
}

function enter(draft: Draft, player: DraftPlayer): void {
  const { match, events } = draft;
  const { rules, turn } = match;
  if (!rules.enter) throw new Error(`Nobody can enter a match of ${match.game}`);
  const position = rules.enter(match.position, player.seat, match.seed);
  match.lastEvents = eventsOn(rules, match.lastEvents, match.position, position);
  Object.assign(match, positionFields(rules, position));
  Object.assign(player, { resignedTurn: null, missedTurns: 0, excusedTurn: turn });
  events.push({ kind: 'entered', turn, seat: player.seat });
  if (player.userId) showOnlyTo(draft, player.userId, 'picture');
}

export function takeOff(draft: Draft, player: DraftPlayer): void {
  const { match, events } = draft;
  const { rules, turn } = match;
  Object.assign(match, positionFields(rules, rules.resign(match.position, player.seat)));
  Object.assign(player, { resignedTurn: turn, armed: null });
  withdrawOrder(draft, player.seat);
  events.push({ kind: 'left', turn, seat: player.seat });
  if (player.userId) showOnlyTo(draft, player.userId, 'picture');
}
