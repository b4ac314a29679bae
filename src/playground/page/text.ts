import { html, type TemplateResult } from 'lit-html';
import { ask } from './connection.ts';
import type { Markup } from './protocol.ts';

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const TIME_FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

export function formatTime(at: number, format: string, locale: string): string {
  if (format !== 'R') return new Date(at).toLocaleString(locale, TIME_FORMATS[format]);
  const seconds = (at - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

export function richText(parts: Markup[], locale: string): (string | TemplateResult)[] {
  return parts.map((part) => (typeof part === 'string' ? part : element(part, locale)));
}

function element(part: Exclude<Markup, string>, locale: string): TemplateResult {
  switch (part.kind) {
    case 'styled':
      return html`<span class=${part.style} @click=${reveal}>${richText(part.children, locale)}</span>`;
    case 'link':
      return html`<a href=${part.url} target="_blank" rel="noreferrer">${richText(part.children, locale)}</a>`;
    case 'jump':
      return html`<button class="mention" @click=${() => jump(part.channelId, part.messageId)}>${part.label}</button>`;
    case 'time':
      return html`<time>${formatTime(part.at, part.format, locale)}</time>`;
  }
}

function reveal({ currentTarget }: Event): void {
  if (currentTarget instanceof Element && currentTarget.matches('.spoiler'))
    currentTarget.classList.add('revealed');
}

/** The message to scroll to once its channel is drawn. */
export const destination: { messageId?: string } = {};

export function jump(channelId: string, messageId?: string): void {
  destination.messageId = messageId;
  ask({ kind: 'look', channelId });
}
