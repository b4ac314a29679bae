import { means } from '../../discord/api/api-errors.ts';
import type { InteractionContext } from '../../discord/context.ts';
import type { TextKey } from '../../text/phrase.ts';
import { remindersCard } from './cards.ts';
import { reminderTable } from './store.ts';

/** Shows whether the person is told of their turns by direct message, after turning that on or off. */
export async function showReminders(context: InteractionContext, wish: 'show' | 'on' | 'off') {
  const { store, person, say } = context;
  if (wish === 'off') reminderTable(store).remove({ userId: person.id });
  const isNewlyOn = wish === 'on' && !reminderTable(store).areOnFor(person.id);
  const obstacle = isNewlyOn ? await turnOn(context) : undefined;
  const card = remindersCard(reminderTable(store).areOnFor(person.id), say);
  return context.tell(obstacle ? { ...card, lines: [say(obstacle)] } : card);
}

/** Writes to them at once, so that closed direct messages are found out while we can still say so. Gives what stood in the way. */
async function turnOn(context: InteractionContext): Promise<TextKey | undefined> {
  const { store, services, interaction, person, say } = context;
  const { routes } = services;
  await context.defer();
  try {
    await routes.slot();
    const { id: channelId } = await routes.openDirectMessages(person.id);
    await routes.slot();
    await routes.post(channelId, remindersCard(true, say), interaction.id);
    reminderTable(store).save({ userId: person.id, language: interaction.locale, channelId });
    return undefined;
  } catch (error) {
    if (means(error, 'directMessagesClosed')) return 'reminders.closed';
    if (means(error, 'directMessagesTooFast')) return 'reminders.tooFast';
    throw error;
  }
}
