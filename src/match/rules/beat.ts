// On the beat a turn waits for nobody and for no board: only its deadline closes it.

import { SECOND } from '../../lib/durations.ts';
import { controllerOf, isSlow, orderFrom } from './bots.ts';
import { type Draft, show } from './draft.ts';
import { callOff, finish } from './ending.ts';
import type { Inputs } from './inputs.ts';
import { takeOff } from './open-seats.ts';
import { duePeople, duePlayers, onField } from './players.ts';
import { LONGEST_BEAT } from './time-control.ts';
import { playTurn, setOrder } from './turn.ts';

/** Time to see what has happened, and few enough edits for one channel. */
const SHORTEST_BEAT = 6 * SECOND;

const MISSES_THAT_STEP_OUT = 2;

/** Sets the deadline by whose order is missing. For after every input. */
export function keepBeat({ match, now }: Draft): void {
  if (match.state !== 'running') return;
  match.turnOpenedAt ??= now;
  const latest = match.turnOpenedAt + LONGEST_BEAT;
  const soonest = Math.max(match.turnOpenedAt + SHORTEST_BEAT, now);
  match.deadline = duePeople(match).length > 0 ? latest : Math.min(match.deadline ?? latest, soonest);
  match.deadlineKind = 'turn';
}

export function closeBeat(draft: Draft): void {
  const { match, events, now } = draft;
  if (match.deadline === null || match.deadline > now) return;
  for (const player of duePeople(match))
    if (player.excusedTurn !== match.turn && ++player.missedTurns >= MISSES_THAT_STEP_OUT)
      takeOff(draft, player);
  for (const player of duePlayers(match)) {
    const { seat, controller } = player;
    // There is no time to think on the beat.
    const level = isSlow(match, player) ? 'hard' : controllerOf(match, player);
    if (controller) setOrder(draft, seat, orderFrom(level, match, seat).order, 'bot');
    else setOrder(draft, seat, match.rules.safeOrder(match.view, seat), 'clock');
  }
  playTurn(draft);
  match.turnOpenedAt = now;
  show(draft, 'picture');
  events.push({ kind: 'beat' });
  if (match.status.outcome) finish(draft, match.status.outcome);
}

/** An order was turned away. The turn closes on time all the same, but is nobody's miss. */
export function excuseTurn(draft: Draft): void {
  for (const player of duePeople(draft.match)) player.excusedTurn = draft.match.turn;
  closeBeat(draft);
}

/** After an absence the turn begins again. A miss just before it may have been a tap that never reached us. */
export function reopenTurn(draft: Draft): void {
  const { match, now } = draft;
  if (match.state !== 'running') return;
  for (const player of onField(match)) Object.assign(player, { missedTurns: 0, excusedTurn: match.turn });
  Object.assign(match, { turnOpenedAt: Math.max(now, match.turnOpenedAt ?? now), deadline: null });
  show(draft, 'words');
}

export function endIfLost(draft: Draft, { boards }: Inputs['boards']): void {
  if (boards.some(({ isLost }) => isLost)) callOff(draft, 'unreachable');
}
