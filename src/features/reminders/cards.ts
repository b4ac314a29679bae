import { ButtonStyle } from 'discord.js';
import { z } from 'zod';
import { type Button, button, type Card } from '../../discord/cards/card.ts';
import { defineCustomIds } from '../../discord/cards/custom-id.ts';
import { linkTo } from '../../discord/cards/link.ts';
import { relativeTime } from '../../discord/cards/time.ts';
import { matchNumber } from '../../discord/cards/title.ts';
import type { Match } from '../../match/rules/match.ts';
import { isSolo } from '../../match/rules/players.ts';
import { deadlineOf } from '../../match/rules/time-control.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import type { Say } from '../../text/catalogue.ts';

export const customId = defineCustomIds({ reminders: z.tuple([z.enum(['show', 'on', 'off'])]) });

function switchButton(areOn: boolean, say: Say): Button {
  const to = areOn ? 'off' : 'on';
  return button(customId('reminders', to), {
    label: say(`reminders.button.${to}`),
    style: areOn ? ButtonStyle.Secondary : ButtonStyle.Success,
  });
}

/** Whether a person's reminders are on, with the button that changes it. */
export function remindersCard(areOn: boolean, say: Say): Card {
  return { lines: [say(areOn ? 'reminders.on' : 'reminders.off')], rows: [[switchButton(areOn, say)]] };
}

export function menuButtons(match: Match, say: Say): Button[] {
  if (isSolo(match) || match.isPractice || match.pace === 'live') return [];
  return [button(customId('reminders', 'show'), { label: say('reminders.button.show') })];
}

export function yourTurnCard(match: Match, board: LiveMessage, say: Say): Card {
  const when = relativeTime(deadlineOf(match, Date.now()));
  const values = { title: matchNumber(match, say), turn: match.turn, when, link: linkTo(board) };
  return { lines: [say('reminders.yourTurn', values)], rows: [[switchButton(true, say)]] };
}
