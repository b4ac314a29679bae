import { ButtonStyle } from 'discord.js';
import { button } from '../../../discord/cards/card.ts';
import { matchTitle } from '../../../discord/cards/title.ts';
import type { InteractionContext } from '../../../discord/context.ts';
import type { Match } from '../../../match/rules/match.ts';
import { submit } from '../../../match/submit.ts';
import { isRefusal } from '../../../text/refusal.ts';
import { openPrivateBoard } from '../board/private-board.ts';
import { customId } from '../cards/ids.ts';

/** Stepping out of an open seat costs nothing, so that is not asked about. */
export async function askResign(context: InteractionContext, match: Match) {
  if (match.openSeats !== null) return resign(context, match);
  const { say } = context;
  return context.note({
    lines: [say('resign.question', { title: matchTitle(match, say) })],
    rows: [[button(customId('resign', match), { label: say('button.resign'), style: ButtonStyle.Danger })]],
  });
}

export async function resign(context: InteractionContext, match: Match) {
  const { store, person, say } = context;
  const left = submit(store, match.id, { kind: 'resign', userId: person.id });
  if (isRefusal(left)) return left;
  // Their board says so, and offers the way back.
  if (match.openSeats !== null) return openPrivateBoard(context, left);
  const title = matchTitle(match, say);
  return context.note({
    lines: [say(left.state === 'calledOff' ? 'resign.calledOff' : 'resign.done', { title })],
  });
}
