import { html, nothing, type TemplateResult } from 'lit-html';
import { ask } from '../kit/connection.ts';
import { label, labelParts } from '../kit/labels.ts';
import { jump } from '../kit/places.ts';
import type { ChannelView, MessageView, Person } from '../kit/protocol.ts';
import { control } from './controls.ts';
import { formatTime, richText } from './text.ts';

export function avatar({ id, name, isBot }: Person): TemplateResult {
  if (isBot) return html`<img class="avatar" src="/bot.svg" alt="">`;
  const initials = name.split(' ', 2).map(([first]) => first);
  return html`<span class="avatar tint${BigInt(id) % 4n}" aria-hidden="true">${initials}</span>`;
}

export function message(view: MessageView, locale: string): TemplateResult {
  const { author, usedCommand, thread } = view;
  const columns = Math.max(...view.rows.map(({ length }) => length));
  return html`<article id=${view.id} class="${view.isPrivate ? 'private' : ''} ${view.pingsMe ? 'pinged' : ''}">
    ${usedCommand ? cause(usedCommand.by, usedCommand.name) : nothing}
    <header>
      ${avatar(author)}<b>${author.name}</b>${author.isBot ? html`<span class="badge">${label('app')}</span>` : nothing}
      <small>${formatTime(view.createdAt, 't', locale)} ${view.editedAt ? label('edited') : ''}</small>
    </header>
    ${view.thinking ? html`<p class="thinking">${label('thinking', { name: author.name })}</p>` : nothing}
    <div class="text">${richText(view.text, locale)}</div>
    <div class="pictures">${view.pictures.map(picture)}</div>
    ${view.rows.map((row) => html`<div class="row" style="--columns: ${columns}">${row.map((each) => control(each, view))}</div>`)}
    ${thread ? threadLink(thread) : nothing}
    ${view.isPrivate ? privateNote(view) : nothing}
  </article>`;
}

function cause(by: string, command: string): TemplateResult {
  const parts = { name: html`<b>${by}</b>`, command: html`<span class="mention">/${command}</span>` };
  return html`<p class="cause">${labelParts('used', parts)}</p>`;
}

function picture({ url, name, alt, width, height }: MessageView['pictures'][number]): TemplateResult {
  if (!width || !height) return html`<a href=${url} target="_blank">📄 ${name}</a>`;
  return html`<a href=${url} target="_blank" style="--ratio: ${width / height}">
    <img src=${url} alt=${alt} title=${alt} width=${width} height=${height}>
  </a>`;
}

function threadLink({ id, name }: ChannelView): TemplateResult {
  return html`<button class="thread-link" @click=${() => jump({ channelId: id })}><b>${name}</b><span>${label('openThread')} ›</span></button>`;
}

function privateNote({ id }: MessageView): TemplateResult {
  const dismiss = () => ask({ kind: 'dismiss', messageId: id });
  return html`<p class="note">${label('onlyYou')} · <button @click=${dismiss}>${label('dismiss')}</button></p>`;
}
