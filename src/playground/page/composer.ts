import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ask } from './connection.ts';
import type { Menu, Suggestion } from './protocol.ts';

/** The box where one types, with the command picker above it. */
export class Composer {
  private line = '';
  private menu?: Menu;
  /** The suggestion that the arrow keys reached, or -1. */
  private highlighted = -1;
  private problem?: string;

  constructor(private readonly redraw: () => void) {}

  offer(line: string, menu: Menu): void {
    if (line !== this.line) return;
    this.menu = menu;
    this.highlighted = menu.mustPick ? 0 : -1;
  }

  /** A refused line comes back, unless another has been begun. */
  complain(problem: string, line = ''): void {
    this.problem = problem;
    this.line ||= line;
  }

  type(line: string): void {
    this.line = line;
    this.problem = undefined;
    this.highlighted = -1;
    if (line.startsWith('/')) ask({ kind: 'suggest', line });
    else this.menu = undefined;
    this.redraw();
    document.querySelector<HTMLInputElement>('.composer input')?.focus();
  }

  draw(channelName: string): TemplateResult {
    const label = `Message ${channelName}`;
    return html`<form class="composer" @submit=${this.submit}>
      ${this.menu ? this.picker(this.menu) : nothing}
      ${this.problem ? html`<p class="failure" role="alert">${this.problem}</p>` : nothing}
      <div class="field">
        <button type="button" class="slash" aria-label="Commands" @click=${() => this.type(this.menu ? '' : '/')}>/</button>
        <input
          role="combobox" aria-label=${label} aria-expanded=${Boolean(this.menu)} aria-controls="picker"
          placeholder=${label} autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="send"
          .value=${live(this.line)}
          @input=${({ target }: { target: HTMLInputElement }) => this.type(target.value)}
          @keydown=${this.onKey}
        >
        <button class="send" aria-label="Send" ?disabled=${!this.line.trim()}></button>
      </div>
    </form>`;
  }

  private picker({ title, suggestions }: Menu): TemplateResult {
    const entry = ({ label, detail, line }: Suggestion, index: number) =>
      html`<li role="option" aria-selected=${index === this.highlighted} @click=${() => this.type(line)}>
        <b>${label}</b><span>${detail}</span>
      </li>`;
    return html`<div class="picker"><h2>${title}</h2><ul id="picker" role="listbox">${suggestions.map(entry)}</ul></div>`;
  }

  private readonly submit = (event: Event): void => {
    event.preventDefault();
    const picked = this.menu?.suggestions[this.highlighted];
    if (!picked) ask({ kind: 'send', line: this.line });
    this.type(picked?.line ?? '');
    if (!picked) document.querySelector('.scroller')?.scrollTo({ top: 0 });
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    if (!this.menu || event.isComposing) return;
    const { suggestions } = this.menu;
    const picked = suggestions[Math.max(0, this.highlighted)];
    if (event.key === 'Escape') {
      this.menu = undefined;
    } else if (event.key === 'Tab' && picked) this.type(picked.line);
    else if (event.key === 'ArrowDown')
      this.highlighted = Math.min(this.highlighted + 1, suggestions.length - 1);
    else if (event.key === 'ArrowUp') this.highlighted = Math.max(this.highlighted - 1, -1);
    else return;
    event.preventDefault();
    this.redraw();
    document.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' });
  };
}
