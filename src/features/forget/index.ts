import { ButtonStyle } from 'discord.js';
import { button } from '../../discord/cards/card.ts';
import type { InteractionContext } from '../../discord/context.ts';
import type { Feature } from '../../discord/feature.ts';
import { forgetPerson } from '../../match/erasure.ts';
import { customId } from '../play/ids.ts';

export function askForget(context: InteractionContext) {
  return context.tell({
    lines: [context.say('forget.question')],
    rows: [[button(customId('forget'), { label: context.say('button.forget'), style: ButtonStyle.Danger })]],
  });
}

export async function forget(context: InteractionContext): Promise<undefined> {
  const { store, services, person } = context;
  const boards = store.matches.openFor(person.id).flatMap(({ id }) => store.messages.of('match', id));
  const roles = store.championRoles.heldBy(person.id);
  forgetPerson(store, person.id);
  void services.seasonEnds.takeRolesFrom(person.id, roles);
  const discarding = boards
    .filter(({ userId }) => userId === person.id)
    .map((board) => services.publisher.discard(board));
  await Promise.all([context.tell({ lines: [context.say('forget.done')] }), ...discarding]);
}

export const forget: Feature = {};
