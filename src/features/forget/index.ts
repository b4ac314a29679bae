import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { handleButtons } from '../../discord/buttons.ts';
import { defineCustomIds } from '../../discord/cards/custom-id.ts';
import { confirmCard } from '../../discord/cards/parts.ts';
import type { InteractionContext } from '../../discord/context.ts';
import type { Feature } from '../../discord/feature.ts';
import { forgetPerson } from '../../match/jobs/erasure.ts';
import { jobTable } from '../../match/sql/jobs.ts';

const BETWEEN_LOOKS_MS = 100;

export const customId = defineCustomIds({ forget: z.tuple([]) });

export function askForget(context: InteractionContext) {
  const { say } = context;
  return context.tell(confirmCard(say('forget.question'), customId('forget'), say('button.forget')));
}

async function erase(context: InteractionContext): Promise<undefined> {
  const { store, services, person } = context;
  const boards = store.matches
    .openFor(person.id, { withPractice: true })
    .flatMap(({ id }) => store.messages.of('match', id));
  for (const feature of services.features) feature.beforeForget?.(services, person.id);
  forgetPerson(store, person.id, services.shards.ids[0]);
  const discarding = boards
    .filter(({ userId }) => userId === person.id)
    .map((board) => services.publisher.discard(board));
  await Promise.all([tellWhenDone(context), ...discarding]);
}

async function tellWhenDone(context: InteractionContext): Promise<void> {
  const { store, services, person } = context;
  if (jobTable(store).isErasing(person.id)) await context.defer();
  while (jobTable(store).isErasing(person.id))
    await sleep(BETWEEN_LOOKS_MS, undefined, { signal: services.signal });
  await context.tell({ lines: [context.say('forget.done')] });
}

export const forget: Feature = { buttons: handleButtons(customId, { forget: erase }) };
