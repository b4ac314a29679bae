import { LRUCache } from 'lru-cache';
import type { Card } from '../../discord/cards/card.ts';
import type { Ref } from '../../discord/cards/custom-id.ts';
import { marksOf } from '../../discord/cards/marks.ts';
import type { Handler, InteractionContext } from '../../discord/context.ts';
import { allHereCanSee, isOpenToAllHere } from '../../discord/handlers/access.ts';
import { onMatch, pickedValues } from '../../discord/handlers/guards.ts';
import { speakHere } from '../../discord/handlers/place.ts';
import { slowAnswer } from '../../discord/handlers/slow-answer.ts';
import { perBot, type Services } from '../../discord/services.ts';
import { RECENT } from '../../lib/at-most.ts';
import { DAY } from '../../lib/durations.ts';
import { boardOf } from '../../match/boards.ts';
import { recordOf } from '../../match/record.ts';
import type { Match } from '../../match/rules/match.ts';
import { isBetweenStrangers, playerOf } from '../../match/rules/players.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { type PastMatch, pastMatch } from './cards/past-match.ts';
import { anonymousReplayCard, replayCard, sharedReplayCard, stepCard } from './cards/replay.ts';
import { reviewCard } from './cards/review.ts';
import type { KeyTurn } from './rules/key-turns.ts';
import type { ReplayJob } from './worker/jobs.ts';
import { startReplayWorker } from './worker/start.ts';

const workerOf = perBot(({ signal }) => startReplayWorker({ signal }));

/** A GIF that nobody asked for, of a match that is over. Nothing, while the worker is busy. */
export function animateMatch(
  services: Services,
  match: Match,
  names?: readonly string[],
): Promise<Buffer> | undefined {
  return animateRecord(services, { record: recordOf(services.store, match), marks: marksOf(match), names });
}

/** The same for a match that is not stored as one. */
export function animateRecord(services: Services, job: ReplayJob): Promise<Buffer> | undefined {
  const worker = workerOf(services);
  return worker.isBusy() ? undefined : worker.replay(job);
}

function onceFinished<Values extends unknown[]>(handler: Handler<[PastMatch, ...Values]>) {
  return onMatch<Values>(async (context, match, ...values) => {
    if (match.isPractice) return refuse('refusal.noSuchMatch');
    if (match.state !== 'finished')
      return refuse(match.state === 'calledOff' ? 'refusal.nothingToReplay' : 'refusal.stillRunning');
    return handler(context, pastMatch(match, recordOf(context.store, match)), ...values);
  });
}

export const showReplay = onceFinished(async (context, past) => {
  const gif = await animate(context, past);
  return isRefusal(gif) ? gif : context.tell(replayCard(past, gif, context.say));
});

export const step = onceFinished<[number]>((context, past, turn) =>
  context.tell(stepCard(past, turn, context.say)),
);

export const jump: Handler<[Ref]> = (context, match) =>
  step(context, match, Number(pickedValues(context)[0]) || 0);

/** Where replays have lately been posted, so that none floods a channel. A restart forgets, which costs one repeat. */
const sharesOf = perBot(() => new LRUCache<string, true>({ ...RECENT, ttl: DAY }));

/** It is marked first, so that someone else's tap while the animation is being made is refused too. */
export const shareReplay = onceFinished(async (context, past) => {
  const shares = sharesOf(context.services);
  const key = `${past.match.id} ${context.interaction.channelId}`;
  if (shares.has(key)) return refuse('replay.sharedAlready');
  shares.set(key, true);
  let isPosted = false;
  try {
    const gif = await animate(context, past);
    if (isRefusal(gif)) return gif;
    await context.post(cardToShare(context, past, gif));
    isPosted = true;
  } finally {
    if (!isPosted) shares.delete(key);
  }
});

/** Either side of a match between strangers is named only to those who could see that side's board. */
function cardToShare(context: InteractionContext, past: PastMatch, gif: Buffer): Card {
  const { match } = past;
  const say = speakHere(context, marksOf(match));
  const isOpenToAll = isOpenToAllHere(context, match.id);
  if (!isBetweenStrangers(match)) return sharedReplayCard(past, gif, say, isOpenToAll);
  const player = playerOf(match, context.person.id);
  const ownBoard = player && boardOf(context.store, player);
  const mayName = player ? ownBoard && allHereCanSee(context, ownBoard) : isOpenToAll;
  return mayName ? sharedReplayCard(past, gif, say, true) : anonymousReplayCard(past, gif, say);
}

/** So that turning a page takes no new search. One that has been dropped is searched for again, and comes out alike. */
const recentReviews = new LRUCache<string, readonly KeyTurn[]>({ max: 200 });

export const reviewPage = onceFinished<[number]>(async (context, past, page) => {
  const { match } = past;
  if (match.openSeats !== null) return refuse('refusal.noReview');
  const key = `${match.id} ${match.seed} ${playerOf(match, context.person.id)?.seat}`;
  const keyTurns =
    recentReviews.get(key) ?? (await fromWorker(context, past, workerOf(context.services).review));
  if (isRefusal(keyTurns)) return keyTurns;
  recentReviews.set(key, keyTurns);
  return context.tell(reviewCard(past, keyTurns, page, context.say));
});

export const review: Handler<[Ref]> = (context, match) => reviewPage(context, match, 0);

const animate = (context: InteractionContext, past: PastMatch) =>
  fromWorker(context, past, workerOf(context.services).replay);

async function fromWorker<Made>(
  context: InteractionContext,
  { match, record }: PastMatch,
  make: (job: ReplayJob) => Promise<Made>,
): Promise<Made | Refusal> {
  const { services, person } = context;
  if (workerOf(services).isBusy()) return refuse('refusal.replaysBusy');

  const job = { record, marks: marksOf(match), reader: playerOf(match, person.id)?.seat };
  return slowAnswer(context, () => make(job));
}
