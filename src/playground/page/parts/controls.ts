import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ask } from '../kit/connection.ts';
import { label } from '../kit/labels.ts';
import { jump } from '../kit/places.ts';
import type { ButtonView, MessageView, SelectView } from '../kit/protocol.ts';

export function control(view: ButtonView | SelectView, message: MessageView): TemplateResult {
  if (view.kind === 'button') return button(view, message);
  return view.multiple ? checklist(view, message) : dropdown(view, message);
}

function button(view: ButtonView, { id, waiting }: MessageView): TemplateResult {
  const { customId, emoji, label: text, place } = view;
  const face = html`${emoji ? html`<span class="emoji">${emoji}</span>` : nothing}${text ? html`<span>${text}</span>` : nothing}`;
  if (place)
    return html`<button class="button" ?disabled=${view.disabled} @click=${() => jump(place)}>${face} ›</button>`;
  if (!customId)
    return html`<a class="button" href=${view.url} target="_blank" rel="noreferrer">${face} ↗</a>`;
  return html`<button
    class="button ${view.style}"
    ?disabled=${view.disabled}
    aria-busy=${waiting.includes(customId)}
    @click=${() => ask({ kind: 'press', messageId: id, customId })}
  >${face}</button>`;
}

function optionText({ emoji, label: name, description }: SelectView['options'][number]): string {
  return [emoji, name, description && `· ${description}`].filter(Boolean).join(' ');
}

function dropdown(view: SelectView, message: MessageView): TemplateResult {
  const { customId, options, placeholder = label('select') } = view;
  const pick = ({ target }: { target: HTMLSelectElement }) =>
    ask({ kind: 'press', messageId: message.id, customId, values: target.value ? [target.value] : [] });
  return html`<select class="select" aria-label=${placeholder} ?disabled=${view.disabled} @change=${pick}>
    <option value="" ?hidden=${!view.clearable} .selected=${live(options.every(({ selected }) => !selected))}>${placeholder}</option>
    ${options.map((it) => html`<option value=${it.value} .selected=${live(it.selected)}>${optionText(it)}</option>`)}
  </select>`;
}

/** As in Discord, the selection is sent when the list closes. */
function checklist(view: SelectView, message: MessageView): TemplateResult {
  const { customId, options, placeholder = label('select') } = view;
  const chosen = options.filter(({ selected }) => selected);
  const submit = ({ target }: { target: HTMLDetailsElement }) => {
    const values = [...target.querySelectorAll<HTMLInputElement>(':checked')].map(({ value }) => value);
    const hasChanged = String(values) !== String(chosen.map(({ value }) => value));
    if (!target.open && hasChanged) ask({ kind: 'press', messageId: message.id, customId, values });
  };
  return html`<details class="select" ?inert=${view.disabled} @toggle=${submit}>
    <summary>${chosen.map((it) => it.label).join(', ') || placeholder}</summary>
    ${options.map(
      (it) =>
        html`<label><input type="checkbox" value=${it.value} .checked=${it.selected}>${optionText(it)}</label>`,
    )}
  </details>`;
}

document.addEventListener('click', ({ target }) => {
  for (const list of document.querySelectorAll<HTMLDetailsElement>('details[open]'))
    if (target instanceof Node && !list.contains(target)) list.open = false;
});
