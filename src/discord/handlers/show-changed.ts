import type { TextKey } from '../../text/phrase.ts';
import type { InteractionContext } from '../context.ts';

/** A tap on a live message is answered by that message; one on any other, in words. */
export async function showChanged(context: InteractionContext, words: TextKey): Promise<undefined> {
  const { services, tap, tappedMessage, say } = context;
  if (tap && tappedMessage) await services.publisher.answerTap(tap, tappedMessage);
  else await context.note({ lines: [say(words)] }, { inPlace: false });
}
