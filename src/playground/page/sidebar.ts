import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ask } from './connection.ts';
import { avatar } from './message.ts';
import type { ChannelView, View } from './protocol.ts';
import { jump } from './text.ts';

const LANGUAGES = { 'en-US': 'English', fr: 'Français', 'zh-CN': '中文' };

type Changed = { target: HTMLSelectElement };

/** On a phone it is a popover that the ☰ button opens. */
export function sidebar(view: View): TemplateResult {
  const channelLink = ({ id, name, isThread }: ChannelView) =>
    html`<button
      class=${isThread ? 'thread' : 'channel'} aria-current=${id === view.channel.id}
      popovertarget="sidebar" popovertargetaction="hide" @click=${() => jump(id)}
    >${name}</button>`;
  const personLink = (person: View['people'][number]) =>
    html`<button
      aria-current=${person.id === view.me.id}
      popovertarget="sidebar" popovertargetaction="hide" @click=${() => ask({ kind: 'look', userId: person.id })}
    >${avatar(person)}${person.name}${person.managesServer ? html`<small>Manager</small>` : nothing}</button>`;

  return html`<nav id="sidebar" popover>
    <h1>${view.server.name}</h1>
    <section class="channels"><h2>Text channels</h2>${view.channels.map(channelLink)}</section>
    <section><h2>Act as</h2>${view.people.map(personLink)}</section>
    <footer>
      ${language('Your language', 'user', view.me.locale)}
      ${language('Server language', 'server', view.server.locale)}
    </footer>
  </nav>`;
}

export function userSwitch({ me, people }: View): TemplateResult {
  const change = ({ target }: Changed) => ask({ kind: 'look', userId: target.value });
  const names = people.map(({ id, name }): [string, string] => [id, name]);
  return html`${avatar(me)}<select aria-label="Act as" @change=${change}>${options(names, me.id)}</select>`;
}

function language(label: string, of: 'user' | 'server', current: string): TemplateResult {
  const change = ({ target }: Changed) => ask({ kind: 'language', of, locale: target.value });
  return html`<label>${label}<select @change=${change}>${options(Object.entries(LANGUAGES), current)}</select></label>`;
}

function options(all: [value: string, label: string][], current: string): TemplateResult[] {
  return all.map(
    ([value, label]) => html`<option value=${value} .selected=${live(value === current)}>${label}</option>`,
  );
}
