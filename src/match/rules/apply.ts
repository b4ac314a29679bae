import { at } from '../../lib/at.ts';
import { isRefusal, type Refusal } from '../../text/refusal.ts';
import { closeBeat, endIfLost, excuseTurn, keepBeat, reopenTurn } from './beat.ts';
import { callBack } from './call-back.ts';
import { applyBoardStates, extend, giveTimeBack, runOut } from './clock.ts';
import { type Draft, draftOf } from './draft.ts';
import { callOff, unrate } from './ending.ts';
import type { Input, Inputs, MatchEvent } from './inputs.ts';
import { join, leave, startEarly } from './lobby.ts';
import type { Match } from './match.ts';
import { addBot, removeBot, stepIn, stepOut } from './open-seats.ts';
import { arm, giveBotOrders, giveOrder, resign, takeBotReply, takeHint } from './turn.ts';

export interface Applied {
  readonly match: Match;
  readonly events: readonly MatchEvent[];
}

type RuleBook = { [Kind in keyof Inputs]: (draft: Draft, input: Inputs[Kind]) => unknown };

const RULES: RuleBook = {
  join,
  leave,
  start: startEarly,
  addBot,
  removeBot,
  order: giveOrder,
  arm,
  botOrders: giveBotOrders,
  botReply: takeBotReply,
  hint: takeHint,
  resign,
  deadline: runOut,
  extend,
  absence: giveTimeBack,
  callBack: (draft, { waited }) => callBack(draft, waited),
  boards: applyBoardStates,
  callOff: (draft, { reason }) => callOff(draft, reason),
  rate: ({ match }, { seat, ratingBefore, ratingAfter }) =>
    Object.assign(at(match.players, seat), { ratingBefore, ratingAfter }),
  void: unrate,
  rematch: ({ match }, { rematchId }) => Object.assign(match, { rematchId }),
};

const ON_THE_BEAT: Partial<RuleBook> = {
  deadline: closeBeat,
  extend: excuseTurn,
  absence: reopenTurn,
  callBack: reopenTurn,
  boards: endIfLost,
};

const WITH_OPEN_SEATS: Partial<RuleBook> = { join: stepIn, leave: stepOut, resign: stepOut };

/** The whole life of a match. It is pure: `match` stays as it is, and a refusal has changed nothing. */
export function apply<Kind extends keyof Inputs>(
  match: Match,
  input: Input<Kind>,
  now: number,
): Applied | Refusal {
  const draft = draftOf(match, now);
  const isOnBeat = match.turns === 'beat';
  const rules: RuleBook = {
    ...RULES,
    ...(isOnBeat && ON_THE_BEAT),
    ...(match.openSeats !== null && WITH_OPEN_SEATS),
  };
  const answer = rules[input.kind](draft, input);
  if (answer && isRefusal(answer)) return answer;
  if (isOnBeat) keepBeat(draft);
  return draft;
}
