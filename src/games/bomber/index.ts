import type { Game } from '../kit/game.ts';
import { readOrGuess } from '../typing/read.ts';
import { bots } from './bots/index.ts';
import { crowdOrder } from './bots/levels/crowd.ts';
import { pad, readKey } from './pad.ts';
import { readerFor } from './read-order.ts';
import { carryEvents } from './rules/carry-events.ts';
import { contact } from './rules/contact.ts';
import { setUp, step } from './rules/engine.ts';
import { enter, MOST_ON_FIELD, setUpField } from './rules/enter.ts';
import { legalCodes } from './rules/legal.ts';
import { parse, print } from './rules/notation.ts';
import { status } from './rules/outcome.ts';
import {
  BOMBER,
  BOMBER_2,
  BOMBER_3,
  BUBBLES,
  BUBBLES_2,
  BUBBLES_3,
  CLASSIC,
  PARTY,
} from './rules/rulesets.ts';
import { isDeadly, safeCode } from './safety/safety.ts';
import type { Event } from './state/events.ts';
import { parseOrder, printOrder } from './state/order-code.ts';
import { type Position, resign, view } from './state/position.ts';
import type { Ruleset } from './state/ruleset.ts';
import { describeBoard } from './words/board.ts';
import { describeEvents, describeTiebreak } from './words/events.ts';
import { introduce, spellOrder } from './words/names.ts';
import { describeOrder, explainOrder } from './words/orders.ts';
import { describeField, describePartyEvents, describePartySeat } from './words/party.ts';
import { describeSeat } from './words/seat.ts';

const EXPERT_RATINGS = { bomber: 1690, classic: 1640, bubbles: 1730, party: 1100 };

function gridGame(rules: Ruleset): Game<Position, Event> {
  const { id, hasTeams } = rules;
  return {
    id,
    rulesVersion: rules.version,
    seatCounts: [2, 4],
    hasTeams,
    // biome-ignore lint/style/noRestrictedImports: only the code that draws calls this.
    loadPainter: async () => (await import('./painter/index.ts')).gridPainter(rules),

    setUp: (seed, teams) => setUp(rules, seed, teams),
    step,
    resign,
    view,
    status,
    print,
    parse: (text) => parse(text, [rules]),

    legalOrders: (position, seat) => legalCodes(position, seat).map(printOrder),
    readOrder: (position, seat, input) => readOrGuess(readerFor(position, seat), input),
    isDeadly: (position, seat, order) => isDeadly(position, seat, parseOrder(order)),
    safeOrder: (position, seat) => printOrder(safeCode(position, seat)),
    pad,
    readKey,

    ...introduce(rules),
    describeSeat,
    spellOrder: (order) => spellOrder(rules, order),
    describeOrder: (position, seat, order) => describeOrder(position, seat, parseOrder(order)),
    describeEvents: (events) => describeEvents(rules, events),
    describeTiebreak,
    describeBoard,
    explainOrder: (position, seat, order) => explainOrder(position, seat, parseOrder(order)),

    botRatings: { easy: 750, normal: 1100, hard: 1450, expert: EXPERT_RATINGS[id] },
    ...bots,
    ...contact,
  };
}

export const bomber = gridGame(BOMBER);
export const classic = gridGame(CLASSIC);
export const bubbles = gridGame(BUBBLES);
export const bomber2 = gridGame(BOMBER_2);
export const bubbles2 = gridGame(BUBBLES_2);
export const bomber3 = gridGame(BOMBER_3);
export const bubbles3 = gridGame(BUBBLES_3);

export const party: Game<Position, Event> = {
  ...gridGame(PARTY),
  seatCounts: Array.from({ length: MOST_ON_FIELD - 1 }, (_, index) => index + 2),
  setUp: (seed, teams) => setUpField(PARTY, seed, teams.length),
  enter,
  carryEvents,
  describeSeat: describePartySeat,
  describeEvents: (events) => describePartyEvents(PARTY, events),
  describeBoard: describeField,
  chooseOrder: (level, position, seat, random) => printOrder(crowdOrder(level, position, seat, random)),
  critique: () => undefined,
  hitsIn: (events) =>
    events.flatMap((event) =>
      event.kind === 'hit' ? { seat: event.seat, kind: 'hit', by: event.scorers } : [],
    ),
};
