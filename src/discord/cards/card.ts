import {
  type APIButtonComponentWithCustomId,
  type APISelectMenuComponent,
  ButtonStyle,
  ComponentType,
  type Message,
  type RequestData,
} from 'discord.js';
import { ID_SEPARATOR } from './custom-id.ts';

export type Button = APIButtonComponentWithCustomId;
export type Control = Button | APISelectMenuComponent;

/** Discord's limits on a select. */
export const MOST_OPTIONS = 25;
export const LONGEST_LABEL = 100;

/** One that is not a string is left out. */
export type Line = string | false | undefined;

export interface Picture {
  readonly name: string;
  readonly data: Buffer | Promise<Buffer>;
  readonly alt: string;
}

/** A message of ours, whichever way it is sent. */
export interface Card {
  readonly lines: readonly Line[];
  readonly rows?: readonly (readonly Control[])[];
  /** `kept` leaves an edited message the pictures that it has. */
  readonly pictures?: readonly Picture[] | 'kept';
  /** The only people whom it may ping. */
  readonly pings?: readonly string[];
  readonly pingedRoles?: readonly string[];
}

export const LONGEST_CONTENT = 2000;
const LONGEST_ALT = 1024;
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;

export function button(
  id: string,
  face: Partial<Pick<Button, 'label' | 'style' | 'disabled'>> & { emoji?: string },
): Button {
  const { emoji, style = ButtonStyle.Secondary, ...rest } = face;
  return {
    type: ComponentType.Button,
    custom_id: id,
    style,
    ...rest,
    ...(emoji && { emoji: { name: emoji } }),
  };
}

/** Rows of more than four wrap on a phone. */
export function inRows(buttons: readonly Button[], inARow = 4): Button[][] {
  const rows = Math.ceil(buttons.length / inARow);
  return Array.from({ length: rows }, (_, row) => buttons.slice(row * inARow, (row + 1) * inARow));
}

/** One of a row of choices, of which the present one is lit. */
export function tab(id: string, label: string, isPresent: boolean): Button {
  return button(id, { label, style: isPresent ? ButtonStyle.Primary : ButtonStyle.Secondary });
}

/** Cuts a text to one of Discord's limits, never through a character. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

/** No markup, link, emoji code or mention comes through. The library's `escapeMarkdown` stops only the first. */
export function escapeAll(text: string): string {
  return text.replace(ASCII_PUNCTUATION, '\\$&');
}

export function contentOf({ lines }: Card): string {
  return clip(lines.filter((line) => typeof line === 'string').join('\n'), LONGEST_CONTENT).trim();
}

function componentsOf({ rows = [] }: Card) {
  const seen = new Set<string>();
  // Discord refuses a message in which two controls share an id, as "first" and "previous" may.
  const distinct = (control: Control): Control => {
    const id = seen.has(control.custom_id)
      ? `${control.custom_id}${ID_SEPARATOR}${seen.size}`
      : control.custom_id;
    seen.add(id);
    return { ...control, custom_id: id };
  };
  return rows
    .filter((row) => row.length > 0)
    .map((row) => ({ type: ComponentType.ActionRow as const, components: row.map(distinct) }));
}

/** The same card with each picture's description in its place. */
export function inWords(card: Card): Card {
  const pictures = card.pictures === 'kept' ? [] : (card.pictures ?? []);
  return { ...card, lines: [...card.lines, ...pictures.map(({ alt }) => escapeAll(alt))], pictures: [] };
}

/** For an answer to an interaction. One that changes a message must list the pictures that it keeps. */
export async function asReply(card: Card, changed?: Message) {
  const { pictures = [], pings = [], pingedRoles } = card;
  return {
    content: contentOf(card),
    components: componentsOf(card),
    allowedMentions: { parse: [], users: pings, roles: pingedRoles },
    ...(pictures === 'kept' && changed && { attachments: changed.attachments.map(({ id }) => ({ id })) }),
    ...(pictures !== 'kept' && {
      attachments: [],
      files: await Promise.all(
        pictures.map(async ({ name, data, alt }) => ({
          name,
          attachment: await data,
          description: clip(alt, LONGEST_ALT),
        })),
      ),
    }),
  };
}

/** For a channel's own routes. */
export async function asRequest(card: Card, extra: object = {}): Promise<RequestData> {
  const { content, components, allowedMentions, files } = await asReply(card);
  const attachments = files?.map(({ name, description }, id) => ({
    id: String(id),
    filename: name,
    description,
  }));
  return {
    body: { content, components, allowed_mentions: allowedMentions, attachments, ...extra },
    files: files?.map(({ name, attachment }) => ({ name, data: attachment })),
  };
}
