import { html, type TemplateResult } from 'lit-html';
import { jump } from '../kit/places.ts';
import type { Markup, Place } from '../kit/protocol.ts';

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
      return html`<span class=${part.style} @click=${revealSpoiler}>${richText(part.children, locale)}</span>`;
    case 'link':
      return html`<a href=${part.url} target="_blank" rel="noreferrer">${richText(part.children, locale)}</a>`;
    case 'jump':
      return jumpLink(part);
    case 'time':
      return html`<time>${formatTime(part.at, part.format, locale)}</time>`;
  }
}

/** A real button could not wrap with the text around it. */
function jumpLink(part: Place & { label: string }): TemplateResult {
  return html`<span
    class="mention" role="button" tabindex="0"
    @click=${() => jump(part)} @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && jump(part)}
  >${part.label}</span>`;
}

function revealSpoiler({ currentTarget }: Event): void {
  if (currentTarget instanceof Element && currentTarget.matches('.spoiler'))
    currentTarget.classList.add('revealed');
}
