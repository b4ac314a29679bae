// Every claim is checked by playing turns with `step`, and not with the searches that made it.
import { BREAKABLE, SOLID } from '../../../src/games/bomber/board/cell.ts';
import { distance, NOWHERE, neighbour } from '../../../src/games/bomber/board/grid.ts';
import { alone, NEVER } from '../../../src/games/bomber/state/position.ts';

const has = (events, kinds, seat) =>
  events.some((event) => kinds.includes(event.kind) && event.seat === seat);
const ANY_HARM = ['hit', 'trap', 'knockout'];

/** Whether no run of the seat's own orders keeps these events off it, with nobody else on the board. */
function isBoundTo(game, position, seat, kinds) {
  const dues = position.bombs.map(({ due }) => due).filter((due) => due !== NEVER);
  const allClear = Math.max(position.turn - 1, ...dues) + 1;
  const tried = new Set();
  function avoids(now) {
    const player = now.players[seat];
    if (game.status(now).outcome || (now.turn >= allClear && !player.trapped)) return true;
    const key = JSON.stringify([now.turn, player, now.cells]);
    if (tried.has(key)) return false;
    tried.add(key);
    return game.legalOrders(now, seat).some((order) => {
      const next = game.step(
        now,
        now.players.map((_, each) => (each === seat ? order : undefined)),
      );
      return !has(next.events, kinds, seat) && avoids(next.position);
    });
  }
  return game.status(position).playing[seat] && !avoids(alone(game.view(position), seat));
}

function playOut({ game, before, orders, seed }, changes) {
  const { position, events } = game.step(before, Object.assign([...orders], changes), seed);
  const { outcome, scores } = game.status(position);
  return {
    position,
    scores,
    has: (kind, seat) => has(events, [kind], seat),
    wins: (seat) => outcome?.ranks[seat] === 1 && outcome.reason !== 'draw',
    suffers(seat, harm) {
      const kinds = harm?.key === 'critique.harm.knockout' ? ['knockout'] : ANY_HARM;
      return has(events, kinds, seat) || isBoundTo(game, position, seat, kinds);
    },
  };
}

const escapes = ({ played, better, seat, harm }) => played.suffers(seat, harm) && !better.suffers(seat, harm);
const risksOf = (results, { seat, harm }) => results.filter((result) => result.suffers(seat, harm)).length;
const hasOdds = (it) =>
  it.played.against(it.who.seat).length === it.replies &&
  risksOf(it.played.against(it.who.seat), it) === it.risks;

function cratesInReach({ grid, cells, players }, seat) {
  const isCrateAhead = (heading, from, reach) => {
    const tile = neighbour(grid, from, heading);
    if (reach === 0 || tile === NOWHERE) return false;
    return cells[tile] & SOLID ? cells[tile] & BREAKABLE : isCrateAhead(heading, tile, reach - 1);
  };
  return [0, 1, 2, 3].filter((heading) => isCrateAhead(heading, players[seat].tile, players[seat].reach))
    .length;
}

/** With nobody else on the board, or whatever one of the others played. */
function wasSureToSuffer(it) {
  const { turn, seat, harm, played, who } = it;
  const lonely = playOut(
    { ...turn, before: alone(turn.before, seat), orders: [] },
    { [seat]: turn.orders[seat] },
  );
  return lonely.suffers(seat, harm) || played.against(who.seat).every(({ suffers }) => suffers(seat, harm));
}

const REASONS = {
  missedWin: ({ played, better, seat }) =>
    !played.wins(seat) && better.against(1 - seat).every(({ wins }) => wins(seat)),
  noWayOut: (it) => escapes(it) && wasSureToSuffer(it),
  outguessed: (it) => escapes(it) && hasOdds(it) && it.risks < it.replies,
  exposed: (it) =>
    escapes(it) &&
    hasOdds(it) &&
    risksOf(it.better.against(it.who.seat), it) === it.fewer &&
    it.fewer < it.risks,
  sureHit: ({ played, better, seat, who, harm }) =>
    !played.suffers(who.seat, harm) &&
    better.against(who.seat).every(({ suffers }) => suffers(who.seat, harm) && !suffers(seat)),
  missedShot: ({ played, better, who, hits, replies }) =>
    better.suffers(who.seat) &&
    !played.suffers(who.seat) &&
    better.against(who.seat).length === replies &&
    risksOf(better.against(who.seat), who) === hits,
  missedCrown: ({ played, better, seat }) => better.has('crown', seat) && !played.has('crown', seat),
  gaveCrown: ({ played, better, who }) => played.has('crown', who.seat) && !better.has('crown', who.seat),
  missedCrates: ({ played, better, turn, seat, crates }) =>
    better.has('drop', seat) &&
    !played.has('drop', seat) &&
    !better.suffers(seat) &&
    crates <= cratesInReach(turn.before, seat),
  missedItem: ({ played, better, seat }) => better.has('pickup', seat) && !played.has('pickup', seat),
  farFromCrown({ played, better, seat, tiles }) {
    const { grid, crown } = played.position;
    const away = ({ position }) => distance(grid, position.players[seat].tile, crown);
    return away(played) - away(better) === tiles && tiles > 0 && better.scores[seat] >= played.scores[seat];
  },
};

/** Whether a critique's reason is true of the order played and the better one. */
export function checkCritique(turn, seat, { better: betterOrder, reason: { key, values } }) {
  const [played, better] = [turn.orders[seat], betterOrder].map((order) => ({
    ...playOut(turn, { [seat]: order }),
    against: (other) =>
      turn.game
        .legalOrders(turn.before, other)
        .map((reply) => playOut(turn, { [seat]: order, [other]: reply })),
  }));
  const reason = key.replace('critique.', '');
  return { reason, isTrue: REASONS[reason]({ ...values, played, better, turn, seat }) };
}
