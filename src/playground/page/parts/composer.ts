import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ask } from '../kit/connection.ts';
import { label } from '../kit/labels.ts';
import type { ChosenFile, Menu, Suggestion } from '../kit/protocol.ts';

const PROBLEM_SHOWN_FOR = 8000;

/** One byte more than Discord takes, so that a larger file is refused without being sent whole. */
const MOST_BYTES_READ = 10 * 2 ** 20 + 1;

/** The box where one types, with the command picker above it. */
export class Composer {
  private line = '';
  private menu?: Menu;
  /** The suggestion that the arrow keys reached, or -1. */
  private highlighted = -1;
  private problem?: { text: string; until: number };
  /** The line that was sent last, until it is answered. */
  private unanswered = '';
  /** It goes with the next line, and stays if that is refused. */
  private file?: ChosenFile;

  constructor(private readonly redraw: () => void) {}

  offer(line: string, menu: Menu): void {
    if (line !== this.line) return;
    this.menu = menu;
    this.highlighted = menu.mustPick ? 0 : -1;
  }

  /** A refused line comes back, unless another has been begun. */
  complain(text: string, line = ''): void {
    this.problem = { text, until: Date.now() + PROBLEM_SHOWN_FOR };
    this.line ||= line;
    if (line === this.unanswered) this.unanswered = '';
  }

  forgetProblem(): void {
    this.problem = undefined;
  }

  confirm(line: string): void {
    if (line !== this.unanswered) return;
    this.unanswered = '';
    this.file = undefined;
  }

  /** A line that was still on its way comes back. */
  disconnect(): void {
    this.menu = undefined;
    this.line ||= this.unanswered;
    this.unanswered = '';
  }

  type(line: string): void {
    this.line = line;
    this.problem = undefined;
    this.highlighted = -1;
    if (/^\s*[/／]/.test(line)) ask({ kind: 'suggest', line });
    else this.menu = undefined;
    this.redraw();
    document.querySelector<HTMLInputElement>('.composer input')?.focus();
  }

  draw(channelName: string): TemplateResult {
    const name = label('messageTo', { channel: channelName });
    const problem = this.problem && this.problem.until > Date.now() ? this.problem.text : undefined;
    return html`<form class="composer" @submit=${this.submit}>
      ${this.menu ? this.picker(this.menu) : nothing}
      ${problem ? html`<p class="failure" role="alert">${problem}</p>` : nothing}
      ${this.file ? html`<button type="button" class="button chosen" @click=${this.dropFile}>📄 ${this.file.name} ✕</button>` : nothing}
      <div class="field">
        <button type="button" class="slash" aria-label=${label('commands')} @click=${() => this.type(this.menu ? '' : '/')}>/</button>
        <input
          role="combobox" aria-label=${name} aria-expanded=${Boolean(this.menu)} aria-controls="picker"
          placeholder=${name} autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="send"
          .value=${live(this.line)}
          @input=${({ target }: { target: HTMLInputElement }) => this.type(target.value)}
          @keydown=${this.onKey}
        >
        <label class="attach" title=${label('attach')}>📎<input type="file" aria-label=${label('attach')} @change=${this.chooseFile}></label>
        <button class="send" aria-label=${label('send')} ?disabled=${!this.line.trim()}></button>
      </div>
    </form>`;
  }

  private picker({ title, suggestions }: Menu): TemplateResult {
    const entry = ({ label: name, detail, line }: Suggestion, index: number) =>
      html`<li role="option" aria-selected=${index === this.highlighted} @click=${() => this.type(line)}>
        <b>${name}</b><span>${detail}</span>
      </li>`;
    return html`<div class="picker"><h2>${title}</h2><ul id="picker" role="listbox">${suggestions.map(entry)}</ul></div>`;
  }

  private readonly chooseFile = ({ target }: { target: HTMLInputElement }): void => {
    const chosen = target.files?.[0];
    if (!chosen) return;
    const reader = new FileReader();
    reader.addEventListener('load', () => {
      this.file = { name: chosen.name, base64: String(reader.result).split(',')[1] ?? '' };
      // Or choosing the same file again, once it has been edited, would be no change.
      target.value = '';
      this.type(this.line);
    });
    reader.readAsDataURL(chosen.slice(0, MOST_BYTES_READ));
  };

  private readonly dropFile = (): void => {
    this.file = undefined;
    this.redraw();
  };

  private readonly submit = (event: Event): void => {
    event.preventDefault();
    const picked = this.menu?.suggestions[this.highlighted];
    if (picked) this.type(picked.line);
    else if (ask({ kind: 'send', line: this.line, file: this.file })) {
      this.unanswered = this.line;
      this.type('');
      document.querySelector('.scroller')?.scrollTo({ top: 0 });
    }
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
