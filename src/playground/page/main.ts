import { html, nothing, render, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { ask, connect } from './kit/connection.ts';
import { label, labelParts, useLabels } from './kit/labels.ts';
import { arriveIn, channelName } from './kit/places.ts';
import type { Request, Update, View } from './kit/protocol.ts';
import { Composer } from './parts/composer.ts';
import { openForm } from './parts/form.ts';
import { guestsButton } from './parts/guests.ts';
import { message } from './parts/message.ts';
import { sidebar, userSwitch } from './parts/sidebar.ts';
import { Unseen } from './parts/unseen.ts';

const composer = new Composer(draw);
const unseen = new Unseen();
let view: View | undefined;
let isOffline = false;

function draw(): void {
  if (!view) return;
  render(page(view), document.body);
  drawMark();
}

function drawMark(): void {
  const holder = document.querySelector<HTMLElement>('.marks');
  if (view && holder) render(unseen.draw(view), holder);
}

function page(shown: View): TemplateResult {
  const { channel, messages, me, server, servers } = shown;
  const name = channelName(channel);
  const hasUnread = servers.some(({ channels }) => channels.some(({ unread }) => unread));
  const whereabouts = [server?.name ?? label('directMessages'), channel.archived ? label('archived') : []];
  return html`${sidebar(shown)}
    <main>
      <header>
        <button class="burger ${hasUnread ? 'unread' : ''}" popovertarget="sidebar" aria-label=${label('menu')}>☰</button>
        <div><h2>${name}</h2><small>${whereabouts.flat().join(' · ')}</small></div>
        ${userSwitch(shown)}
      </header>
      ${isOffline ? html`<p class="offline" role="alert">${label('offline')}</p>` : nothing}
      <div class="marks" role="status"></div>
      <div class="scroller" @scroll=${drawMark}><div role="log">
        ${welcome(shown, name)}
        ${repeat(
          messages,
          ({ id }) => id,
          (each) => message(each, me.locale),
        )}
      </div></div>
      ${composer.draw(name)}
    </main>`;
}

function welcome(shown: View, name: string): TemplateResult | typeof nothing {
  const { channel, firstCommand } = shown;
  if (channel.kind === 'thread') return nothing;
  const line = `/${firstCommand}`;
  const command = html`<button class="mention" @click=${() => composer.type(`${line} `)}>${line}</button>`;
  return html`<section class="welcome">
    <span class="hash" aria-hidden="true">${channel.kind === 'direct' ? '@' : '#'}</span>
    <h2>${channel.kind === 'direct' ? name : label('welcome', { channel: name })}</h2>
    <p>${firstCommand ? labelParts('advice', { command }) : label('noCommands')}</p>
    ${guestsButton(shown)}
    <small>${label('disclaimer')}</small>
  </section>`;
}

function update(news: Update): void {
  if (news.kind === 'suggestions') composer.offer(news.line, news.menu);
  else if (news.kind === 'problem') composer.complain(news.text, news.line);
  else if (news.kind === 'sent') composer.confirm(news.line);
  else if (news.kind === 'form') openForm(news.form);
  else show(news.view);
  draw();
}

function show(next: View): void {
  const hasMoved = next.channel.id !== view?.channel.id;
  if (view && !hasMoved && next.me.id === view.me.id) unseen.compare(view.messages, next.messages);
  else unseen.clear();
  view = next;
  useLabels(next.labels);
  document.documentElement.lang = next.me.locale;
  document.title = label('title');
  // Each tab keeps its own user and channel, through a reload too.
  sessionStorage.userId = next.me.id;
  sessionStorage.channelId = next.channel.id;
  draw();
  if (hasMoved) document.querySelector('.scroller')?.scrollTo({ top: 0 });
  arriveIn(next.channel.id);
}

function asked({ kind }: Request, wasSent: boolean): void {
  if (kind === 'suggest') return;
  if (kind === 'send' || kind === 'press' || kind === 'submit' || kind === 'guests') unseen.noteAct();
  if (wasSent) composer.forgetProblem();
  else composer.complain(label('notSent'));
  draw();
}

connect({
  update,
  asked,
  open() {
    isOffline = false;
    ask({ kind: 'look', userId: sessionStorage.userId, channelId: sessionStorage.channelId });
  },
  close() {
    isOffline = true;
    composer.disconnect();
    draw();
  },
});

// Relative times count down by themselves.
setInterval(draw, 1000);
