import { marksOf, playerOf } from '../../match/players.ts';
import { recordOf } from '../../match/record.ts';
import { type Refusal, refuse } from '../../match/refusal.ts';
import { layTable } from '../../match/table.ts';
import type { Match } from '../../store/records.ts';
import type { Card } from '../card.ts';
import { replayCard, reviewCard, stepCard } from '../cards/replay.ts';
import type { Commission } from '../studio.ts';
import type { Visit } from '../visit.ts';

export function replay(visit: Visit, match: Match) {
  const { store, services, say } = visit;
  return fromStudio(visit, match, async (commission) =>
    replayCard(layTable(store, match), await services.studio.replay(commission), say),
  );
}

export function review(visit: Visit, match: Match) {
  const { store, services, say } = visit;
  return fromStudio(visit, match, async (commission) =>
    reviewCard(layTable(store, match), await services.studio.review(commission), say),
  );
}

export async function step(visit: Visit, match: Match, turn: number) {
  return checkFinished(match) ?? visit.tell(stepCard(match, recordOf(visit.store, match), turn, visit.say));
}

function checkFinished({ state }: Match): Refusal | undefined {
  if (state === 'finished') return undefined;
  return refuse(state === 'calledOff' ? 'refusal.nothingToReplay' : 'refusal.stillRunning');
}

/** Each has one job at a time, so that nobody fills the studio's queue alone. */
const peopleWaiting = new Set<string>();

async function fromStudio(visit: Visit, match: Match, make: (commission: Commission) => Promise<Card>) {
  const { store, services, person } = visit;
  const unfinished = checkFinished(match);
  if (unfinished) return unfinished;
  if (peopleWaiting.has(person.id)) return refuse('refusal.oneAtATime');
  if (services.studio.isBusy()) return refuse('refusal.studioBusy');

  const commission = {
    record: recordOf(store, match),
    marks: marksOf(match),
    reader: playerOf(match, person.id)?.seat,
  };
  peopleWaiting.add(person.id);
  // Both must settle: a failure can be told only once the placeholder is there.
  const [made] = await Promise.allSettled([make(commission), visit.takeTime()]);
  peopleWaiting.delete(person.id);
  if (made.status === 'rejected') throw made.reason;
  return visit.tell(made.value);
}
