import { ButtonStyle } from 'discord.js';
import { forgetPerson } from '../../match/erasure.ts';
import { actionId } from '../action-ids.ts';
import { button } from '../card.ts';
import type { Visit } from '../visit.ts';

export function askForget(visit: Visit) {
  return visit.tell({
    lines: [visit.say('forget.question')],
    rows: [[button(actionId('forget'), { label: visit.say('button.forget'), style: ButtonStyle.Danger })]],
  });
}

export function forget(visit: Visit) {
  forgetPerson(visit.store, visit.person.id);
  return visit.tell({ lines: [visit.say('forget.done')] });
}
