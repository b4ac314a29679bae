import { html, nothing, render } from 'lit-html';
import { ask } from '../kit/connection.ts';
import { label } from '../kit/labels.ts';
import type { Form } from '../kit/protocol.ts';

/** Opens a modal of the bot's over the page. */
export function openForm({ title, fields }: Form): void {
  const dialog = document.createElement('dialog');
  const submit = () => {
    const values = Object.fromEntries(
      [...dialog.querySelectorAll<HTMLInputElement>('input, textarea')].map(({ name, value }) => [
        name,
        value,
      ]),
    );
    ask({ kind: 'submit', values });
  };
  const line = (it: Form['fields'][number]) =>
    html`<input
      name=${it.name} value=${it.value} placeholder=${it.placeholder} autocomplete="off"
      ?required=${it.required} minlength=${it.minLength} maxlength=${it.maxLength}
    >`;
  const paragraph = (it: Form['fields'][number]) =>
    html`<textarea
      name=${it.name} .value=${it.value} placeholder=${it.placeholder} rows="10" spellcheck="false"
      ?required=${it.required} minlength=${it.minLength} maxlength=${it.maxLength}
    ></textarea>`;
  const field = (it: Form['fields'][number]) =>
    html`<label><b>${it.label}</b>${it.description ? html`<small>${it.description}</small>` : nothing}
      ${it.isParagraph ? paragraph(it) : line(it)}
    </label>`;
  render(
    html`<form method="dialog" @submit=${submit}>
      <h2>${title}</h2>
      ${fields.map(field)}
      <div class="row">
        <button type="button" class="button" @click=${() => dialog.close()}>${label('cancel')}</button>
        <button class="button primary">${label('submit')}</button>
      </div>
    </form>`,
    dialog,
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.prepend(dialog);
  dialog.showModal();
}
