import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ask } from '../kit/connection.ts';
import { label } from '../kit/labels.ts';
import { jump } from '../kit/places.ts';
import type { ChannelView, View } from '../kit/protocol.ts';
import { guestsButton } from './guests.ts';
import { avatar } from './message.ts';

const LANGUAGES = { 'en-US': 'English', fr: 'Français', 'zh-CN': '简体中文', 'zh-TW': '繁體中文' };

type Changed = { target: HTMLSelectElement };

/** On a phone it is a popover that the ☰ button opens. */
export function sidebar(view: View): TemplateResult {
  const channelLink = ({ id, name, kind, unread, wantsMe }: ChannelView) =>
    html`<button
      class="${kind} ${unread ? 'unread' : ''} ${wantsMe ? 'wanted' : ''}" aria-current=${id === view.channel.id}
      popovertarget="sidebar" popovertargetaction="hide" @click=${() => jump({ channelId: id })}
    >${name}</button>`;
  const personLink = (person: View['people'][number]) =>
    html`<button
      aria-current=${person.id === view.me.id}
      popovertarget="sidebar" popovertargetaction="hide" @click=${() => ask({ kind: 'look', userId: person.id })}
    >${avatar(person)}${person.name}${person.managesServer ? html`<small>${label('manager')}</small>` : nothing}</button>`;

  return html`<nav id="sidebar" popover>
    <h1>${label('title')}</h1>
    <div class="channels">
      ${view.servers.map(({ name, channels }) => html`<section><h2>${name}</h2>${channels.map(channelLink)}</section>`)}
    </div>
    <section><h2>${label('actAs')}</h2>${view.people.map(personLink)}</section>
    <footer>
      ${guestsButton(view)}
      ${language('user', view.me.locale)}
      ${view.server ? language('server', view.server.locale ?? '') : nothing}
    </footer>
  </nav>`;
}

export function userSwitch({ me, people }: View): TemplateResult {
  const change = ({ target }: Changed) => ask({ kind: 'look', userId: target.value });
  const names = people.map(({ id, name }): [string, string] => [id, name]);
  return html`${avatar(me)}<select aria-label=${label('actAs')} @change=${change}>${options(names, me.id)}</select>`;
}

function language(of: 'user' | 'server', current: string): TemplateResult {
  const change = ({ target }: Changed) => ask({ kind: 'language', of, locale: target.value || undefined });
  const all = Object.entries(of === 'server' ? { '': label('noLanguage'), ...LANGUAGES } : LANGUAGES);
  const name = label(of === 'server' ? 'serverLanguage' : 'yourLanguage');
  return html`<label>${name}<select @change=${change}>${options(all, current)}</select></label>`;
}

function options(all: [value: string, text: string][], current: string): TemplateResult[] {
  return all.map(
    ([value, text]) => html`<option value=${value} .selected=${live(value === current)}>${text}</option>`,
  );
}
