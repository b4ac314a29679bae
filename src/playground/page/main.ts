import { html, nothing, render, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { Composer } from './composer.ts';
import { ask, connect } from './connection.ts';
import { message } from './message.ts';
import type { Update, View } from './protocol.ts';
import { sidebar, userSwitch } from './sidebar.ts';
import { destination } from './text.ts';

const composer = new Composer(draw);
let view: View | undefined;
let isOffline = false;

function draw(): void {
  if (view) render(page(view), document.body);
}

function page(shown: View): TemplateResult {
  const { channel, messages, me } = shown;
  const name = channel.isThread ? channel.name : `#${channel.name}`;
  return html`${sidebar(shown)}
    <main>
      <header>
        <button class="burger" popovertarget="sidebar" aria-label="Channels and languages">☰</button>
        <h2>${name}${channel.archived ? html` <small>archived</small>` : nothing}</h2>
        ${userSwitch(shown)}
      </header>
      ${isOffline ? html`<p class="offline" role="alert">The playground has stopped. Waiting for it…</p>` : nothing}
      <div class="scroller"><div role="log">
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

function welcome({ channel, firstCommand }: View, name: string): TemplateResult | typeof nothing {
  if (channel.isThread) return nothing;
  const line = `/${firstCommand}`;
  const advice = html`Type <button class="mention" @click=${() => composer.type(`${line} `)}>${line}</button> and press Enter.`;
  return html`<section class="welcome">
    <span class="hash" aria-hidden="true">#</span>
    <h2>Welcome to ${name}!</h2>
    <p>${firstCommand ? advice : 'Waiting for the bot…'}</p>
    <small>This is a stand-in for Discord. Nothing leaves this machine.</small>
  </section>`;
}

function update(news: Update): void {
  if (news.kind === 'suggestions') composer.offer(news.line, news.menu);
  else if (news.kind === 'problem') composer.complain(news.text, news.line);
  else show(news.view);
  draw();
}

function show(next: View): void {
  const hasMoved = next.channel.id !== view?.channel.id;
  view = next;
  // Each tab keeps its own user and channel, through a reload too.
  sessionStorage.userId = next.me.id;
  sessionStorage.channelId = next.channel.id;
  draw();
  if (hasMoved) document.querySelector('.scroller')?.scrollTo({ top: 0 });
  if (destination.messageId) document.getElementById(destination.messageId)?.scrollIntoView();
  destination.messageId = undefined;
}

connect({
  update,
  open() {
    isOffline = false;
    ask({ kind: 'look', userId: sessionStorage.userId, channelId: sessionStorage.channelId });
  },
  close() {
    isOffline = true;
    draw();
  },
});

// Relative times count down by themselves.
setInterval(draw, 1000);
