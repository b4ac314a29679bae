import { phrase } from '../../text/phrase.ts';
import type { Game } from '../kit/game.ts';
import { critique } from './bots/critique.ts';
import { chooseOrder } from './bots/levels.ts';
import { isDeadly, legalOrders, pad, safeOrder } from './orders.ts';
import { readOrder } from './read-order.ts';
import { contact } from './rules/contact.ts';
import { parse, print } from './rules/notation.ts';
import { type Position, resign, setUp, status } from './rules/position.ts';
import { type Ruleset, TANKS_1, TANKS_2 } from './rules/rulesets.ts';
import { step, type TankEvent } from './rules/turn.ts';
import { describeBoard } from './words/board.ts';
import { explainOrder } from './words/explain.ts';
import { describeEvents, describeOrder, describeSeat, spellOrder } from './words/turn.ts';

const playedBy = (rules: Ruleset): Game<Position, TankEvent> => ({
  id: 'tanks',
  rulesVersion: rules.version,
  seatCounts: [2],
  hasTeams: false,
  // biome-ignore lint/style/noRestrictedImports: only the code that draws calls this.
  loadPainter: async () => (await import('./painter/index.ts')).tanksPainter,

  setUp: (seed) => setUp(rules, seed),
  step,
  resign,
  view: (position) => position,
  status,
  print,
  parse: (text) => parse(rules, text),

  legalOrders,
  readOrder,
  readKey: (view, seat, input) =>
    legalOrders(view, seat).includes(input) ? { order: input } : readOrder(view, seat, input),
  isDeadly,
  safeOrder,
  pad,

  name: phrase('tanks.name'),
  pitch: phrase('tanks.pitch', { turns: rules.turns }),
  help: phrase('tanks.help', { turns: rules.turns, lead: rules.winningLead ?? 0 }),
  describeSeat,
  spellOrder,
  describeOrder,
  describeEvents,
  describeBoard,
  explainOrder,

  botRatings: { easy: 750, normal: 1100, hard: 1450, expert: 1710 },
  chooseOrder,
  critique,
  ...contact,
});

export const tanks = playedBy(TANKS_1);
export const tanks2 = playedBy(TANKS_2);
