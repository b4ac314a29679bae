import { html, nothing, type TemplateResult } from 'lit-html';
import { ask } from '../kit/connection.ts';
import { label } from '../kit/labels.ts';
import type { View } from '../kit/protocol.ts';

export function guestsButton({ guests }: View): TemplateResult | typeof nothing {
  if (!guests) return nothing;
  const areWanted = guests === 'away';
  return html`<button
    class="button guests ${areWanted ? 'primary' : ''}"
    popovertarget="sidebar" popovertargetaction="hide" @click=${() => ask({ kind: 'guests', areWanted })}
  >${label(areWanted ? 'inviteGuests' : 'sendGuestsHome')}</button>`;
}
