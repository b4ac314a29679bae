import { means } from '../../discord/api/api-errors.ts';
import type { InteractionContext } from '../../discord/context.ts';
import { remindersCard } from './cards.ts';
import { reminderTable } from './store.ts';

/** Shows whether the person is told of their turns by direct message, after turning that on or off. */
export async function showReminders(context: InteractionContext, wish: 'show' | 'on' | 'off') {
  const { store, person, say } = context;
  if (wish === 'off') reminderTable(store).turnOff(person.id);
  const isNewlyOn = wish === 'on' && !reminderTable(store).areOnFor(person.id);
  const areClosed = isNewlyOn && !(await turnOn(context));
  const card = remindersCard(reminderTable(store).areOnFor(person.id), say);
  return context.tell(areClosed ? { ...card, lines: [say('reminders.closed')] } : card);
}

/** Writes to them at once, so that closed direct messages are found out while we can still say so. */
async function turnOn(context: InteractionContext): Promise<boolean> {
  const { store, services, interaction, person, say } = context;
  const { routes } = services;
  await context.defer();
  try {
    await routes.slot();
    const { id: channelId } = await routes.openDirectMessages(person.id);
    await routes.slot();
    await routes.post(channelId, remindersCard(true, say), interaction.id);
    reminderTable(store).turnOn({ userId: person.id, language: interaction.locale, channelId });
    return true;
  } catch (error) {
    if (means(error, 'directMessagesClosed')) return false;
    throw error;
  }
}
