import { ButtonStyle, userMention } from 'discord.js';
import type { Match } from '../../match/rules/match.ts';
import type { Say } from '../../text/catalogue.ts';
import { type Button, button, type Card, type Line, type Picture } from './card.ts';

export const MEDALS = ['🥇', '🥈', '🥉'];

/** Discord's limit. */
export const MOST_ROWS = 5;

type Wanted = { readonly picture: 'new' | 'kept' | 'none' };

/** Draws only if the message is to get a new picture. */
export function picturesOf({ picture }: Wanted, draw: () => Picture): Card['pictures'] {
  if (picture === 'kept') return picture;
  return picture === 'new' ? [draw()] : [];
}

/** The board of a running match in words, where it can have no picture. */
export function wordsInstead(
  { picture }: Wanted,
  { rules, view, state }: Match,
  say: Say,
  seat?: number,
): string[] {
  return picture === 'none' && state === 'running'
    ? rules.describeBoard(view, seat).map((line) => say(line))
    : [];
}

/** Joins the parts of a line, less those that are empty. */
export const dotted = (...parts: readonly (Line | 0 | null)[]): string => parts.filter(Boolean).join(' · ');

export const mentionLine = (userIds: readonly string[] = []): Line =>
  userIds.map(userMention).join(' ') || false;

export const primaryButton = (id: string, label: string) => button(id, { label, style: ButtonStyle.Primary });
export const successButton = (id: string, label: string) => button(id, { label, style: ButtonStyle.Success });

/** Asks before something that cannot be undone. */
export function confirmCard(question: string, id: string, label: string, ...others: Button[]): Card {
  return { lines: [question], rows: [[button(id, { label, style: ButtonStyle.Danger }), ...others]] };
}
