import { type Phrase, phrase } from '../../../../text/phrase.ts';
import { randomStream } from '../../../kit/random.ts';
import { distance, NOWHERE } from '../../board/grid.ts';
import { isOver } from '../../rules/outcome.ts';
import type { Event } from '../../state/events.ts';
import { actionOf, DROP, type OrderCode } from '../../state/order-code.ts';
import { enemiesOf, playerAt } from '../../state/position.ts';
import { itemName } from '../../words/names.ts';
import { bombTargets } from '../../words/prospects.ts';
import { expertOrder } from '../levels/expert.ts';
import { nearestEnemy } from '../tactics/enemies.ts';
import type { Finding } from './critique.ts';
import { type Hindsight, type Result, UNHURT } from './hindsight.ts';

/** In points. */
const CLEARLY_BETTER = 1;
/** The worth of a position is only an estimate, so a lesser mistake never outranks a hit. */
const COSTLIEST = 2;
const SECOND_OPINION_NODES = 2500;

/**
 * Expert, who cannot see the others' orders, prefers another order. It must be clearly better both as things
 * turned out and on average over the nearest enemy's orders, and in a way that can be put into words.
 */
export function lesserMistake(turn: Hindsight): Finding | undefined {
  const { view, seat, played } = turn;
  const actual = turn.after(played);
  const gain = (order: OrderCode) => turn.worthOf(turn.after(order)) - turn.worthOf(actual);
  const isBetter = (order: OrderCode) =>
    gain(order) >= CLEARLY_BETTER &&
    turn.after(order).harmTo(seat) === UNHURT &&
    turn.after(order).balance >= actual.balance;
  const rival = nearestEnemy(view, seat);
  if (!rival || !turn.alternatives.some(isBetter)) return undefined;

  const better = expertOrder(view, seat, randomStream('review'), SECOND_OPINION_NODES);
  const reason = isBetter(better) && advantageOf(turn, better);
  if (!reason) return undefined;
  const average = (order: OrderCode) => {
    const results = turn.against(order, rival.seat);
    return results.reduce((sum, result) => sum + turn.worthOf(result), 0) / results.length;
  };
  const cost = Math.min(gain(better), average(better) - average(played));
  // Squeezed below the limit rather than cut off, so that the worse of two mistakes still comes first.
  return cost < CLEARLY_BETTER ? undefined : { better, reason, cost: COSTLIEST - 1 / cost };
}

function advantageOf(turn: Hindsight, better: OrderCode): Phrase | undefined {
  const { view, seat, played } = turn;
  const [was, couldBe] = [turn.after(played), turn.after(better)];
  const find = <Kind extends Event['kind']>({ events }: Result, kind: Kind, who = seat) =>
    events.find(
      (event): event is Extract<Event, { kind: Kind }> =>
        event.kind === kind && 'seat' in event && event.seat === who,
    );

  if (find(couldBe, 'crown') && !find(was, 'crown')) return phrase('critique.missedCrown');
  for (const { seat: enemy } of enemiesOf(view, seat)) {
    const who = { seat: enemy };
    const hitsOf = (order: OrderCode) =>
      turn.against(order, enemy).filter((result) => result.harmTo(enemy) !== UNHURT).length;
    if (was.harmTo(enemy) === UNHURT && couldBe.harmTo(enemy) !== UNHURT && hitsOf(better) > hitsOf(played)) {
      const replies = turn.against(better, enemy).length;
      return phrase('critique.missedShot', { who, hits: hitsOf(better), replies });
    }
    if (find(was, 'crown', enemy) && !find(couldBe, 'crown', enemy))
      return phrase('critique.gaveCrown', { who });
  }
  if (isOver(was.position)) return undefined;

  const { crates } = bombTargets(view, seat);
  if (actionOf(better) === DROP && actionOf(played) !== DROP && crates > 0)
    return phrase('critique.missedCrates', { crates, game: view.rules.id });
  const pickup = find(couldBe, 'pickup');
  const needlesAfter = ({ position }: Result) => playerAt(position, seat).needles;
  const isSpare = pickup?.item === 'needle' && needlesAfter(couldBe) <= needlesAfter(was);
  if (pickup && !isSpare && !find(was, 'pickup'))
    return phrase('critique.missedItem', { item: itemName(view.rules, pickup.item) });

  const { crown } = was.position;
  const away = ({ position }: Result) => distance(view.grid, playerAt(position, seat).tile, crown);
  if (crown === NOWHERE || away(couldBe) >= away(was)) return undefined;
  return phrase('critique.farFromCrown', {
    tiles: away(was) - away(couldBe),
    isMoving: String(crown !== view.crown),
  });
}
