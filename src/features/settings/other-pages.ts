import type { Control } from '../../discord/cards/card.ts';
import { selectRow } from '../../discord/cards/controls.ts';
import type { InteractionContext } from '../../discord/context.ts';
import type { ControlId } from '../../discord/feature.ts';
import { forManagers, pickedValues } from '../../discord/handlers/guards.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { customId, pagesOf } from './cards.ts';
import { showSettings } from './first-page.ts';

const FIRST_PAGE = 'matches';

/** Shows one of the further pages of /settings, after a change if one of its controls was used. */
export const settingsPage = forManagers<[string, string, string]>(async (context, named, control, value) => {
  const { say } = context;
  const picked = pickedValues(context);
  // The select that leads to the pages names none itself.
  const name = named || (picked[0] ?? FIRST_PAGE);
  const page = pagesOf(context).get(name);
  if (!page) return name === FIRST_PAGE ? showSettings(context) : refuse('refusal.unknown');

  const idOf: ControlId = (id, idValue = '') => customId('settingsPage', name, id, idValue);
  const answer = control ? await page.change(context, control, value ? [value] : picked, idOf) : {};
  if (isRefusal(answer)) return answer;
  if ('card' in answer) return context.tell(answer.card);
  const { lines, rows = [] } = await page.show(context, idOf);
  return context.tell({
    lines: [`**${say(page.title)}**`, answer.news && say(answer.news), ...lines],
    rows: [...rows, pageRow(context, name)],
  });
});

function pageRow(context: InteractionContext, shown: string): Control[] {
  const { say } = context;
  const others = [...pagesOf(context)].map(([value, { title }]) => ({ value, label: say(title) }));
  const pages = [{ value: FIRST_PAGE, label: say('settings.firstPage') }, ...others];
  const options = pages.filter(({ value }) => value !== shown);
  return selectRow(customId('settingsPage', '', '', ''), options, say('settings.otherPages'));
}
