import { at } from '../../lib/at.ts';
import { isRefusal, type Refusal } from '../../text/refusal.ts';
import { callBack } from './call-back.ts';
import { extend, followBoards, giveTimeBack, runOut } from './clock.ts';
import { type Draft, draftOf } from './draft.ts';
import { callOff, unrate } from './ending.ts';
import type { Input, Inputs, MatchEvent } from './inputs.ts';
import { join, leave, startEarly } from './lobby.ts';
import type { Match } from './match.ts';
import { arm, giveBotOrders, giveOrder, resign, takeHint } from './turn.ts';

export interface Applied {
  readonly match: Match;
  readonly events: readonly MatchEvent[];
}

const RULES: { [Kind in keyof Inputs]: (draft: Draft, input: Inputs[Kind]) => unknown } = {
  join,
  leave,
  start: startEarly,
  order: giveOrder,
  arm,
  botOrders: giveBotOrders,
  hint: takeHint,
  resign,
  deadline: runOut,
  extend,
  absence: giveTimeBack,
  callBack: (draft, { waited }) => callBack(draft, waited),
  boards: followBoards,
  callOff: (draft, { reason }) => callOff(draft, reason),
  rate: ({ match }, { seat, ratingBefore, ratingAfter }) =>
    Object.assign(at(match.players, seat), { ratingBefore, ratingAfter }),
  void: unrate,
  rematch: ({ match }, { rematchId }) => Object.assign(match, { rematchId }),
};

/** The whole life of a match. It is pure: `match` stays as it is, and a refusal has changed nothing. */
export function apply<Kind extends keyof Inputs>(
  match: Match,
  input: Input<Kind>,
  now: number,
): Applied | Refusal {
  const draft = draftOf(match, now);
  const answer = RULES[input.kind](draft, input);
  return answer && isRefusal(answer) ? answer : draft;
}
