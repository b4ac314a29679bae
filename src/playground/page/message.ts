import { html, nothing, type TemplateResult } from 'lit-html';
import { ask } from './connection.ts';
import { control } from './controls.ts';
import type { ChannelView, MessageView, Person } from './protocol.ts';
import { formatTime, jump, richText } from './text.ts';

export function avatar({ id, name, isBot }: Person): TemplateResult {
  if (isBot) return html`<img class="avatar" src="/bot.svg" alt="">`;
  const initials = name.split(' ', 2).map(([first]) => first);
  return html`<span class="avatar tint${BigInt(id) % 4n}" aria-hidden="true">${initials}</span>`;
}

export function message(view: MessageView, locale: string): TemplateResult {
  const { author, usedCommand, thread } = view;
  return html`<article id=${view.id} class="${view.isPrivate ? 'private' : ''} ${view.pingsMe ? 'pinged' : ''}">
    ${
      usedCommand
        ? html`<p class="cause"><b>${usedCommand.by}</b> used <span class="mention">/${usedCommand.name}</span></p>`
        : nothing
    }
    <header>
      ${avatar(author)}<b>${author.name}</b>${author.isBot ? html`<span class="badge">APP</span>` : nothing}
      <small>${formatTime(view.createdAt, 't', locale)}${view.edited ? ' (edited)' : ''}</small>
    </header>
    ${view.thinking ? html`<p class="thinking">${author.name} is thinking…</p>` : nothing}
    <div class="text">${richText(view.text, locale)}</div>
    <div class="pictures">${view.pictures.map(picture)}</div>
    ${view.rows.map((row) => html`<div class="row">${row.map((each) => control(each, view))}</div>`)}
    ${view.press?.failed ? html`<p class="failure" role="alert">This interaction failed</p>` : nothing}
    ${thread ? threadLink(thread) : nothing}
    ${view.isPrivate ? privateNote(view) : nothing}
  </article>`;
}

function picture({ url, alt, width, height }: MessageView['pictures'][number]): TemplateResult {
  return html`<a href=${url} target="_blank" style="--ratio: ${width / height}">
    <img src=${url} alt=${alt} title=${alt} width=${width} height=${height}>
  </a>`;
}

function threadLink({ id, name }: ChannelView): TemplateResult {
  return html`<button class="thread-link" @click=${() => jump(id)}><b>${name}</b><span>Open thread ›</span></button>`;
}

function privateNote({ id }: MessageView): TemplateResult {
  const dismiss = () => ask({ kind: 'dismiss', messageId: id });
  return html`<p class="note">Only you can see this · <button @click=${dismiss}>Dismiss message</button></p>`;
}
