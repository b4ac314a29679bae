import { button, MOST_OPTIONS } from '../../discord/cards/card.ts';
import { selectRow } from '../../discord/cards/controls.ts';
import type { SettingsAnswer, SettingsPage } from '../../discord/feature.ts';
import { at } from '../../lib/at.ts';
import { timeZoneTable } from './store.ts';
import { TIME_ZONES } from './time-zones.ts';

/** There are some 400 zones and a select holds 25, so one first picks a stretch of the alphabet. */
export const timeZonePage: SettingsPage = {
  title: 'timeZone.title',

  show({ store, interaction, say }, idOf) {
    const { timeZone } = timeZoneTable(store).of(interaction.guildId);
    const now = new Date().toLocaleString(interaction.locale, {
      timeZone,
      weekday: 'long',
      hour: 'numeric',
      minute: 'numeric',
    });
    const stretches = Array.from({ length: Math.ceil(TIME_ZONES.length / MOST_OPTIONS) }, (_, index) => {
      const zones = stretchOf(index);
      return { value: String(index), label: `${at(zones, 0)} – ${zones.at(-1)}` };
    });
    return {
      lines: [say('timeZone.present', { timeZone, now })],
      rows: [selectRow(idOf('stretch'), stretches, say('timeZone.pickStretch'))],
    };
  },

  change({ store, interaction, say }, control, [picked], idOf): SettingsAnswer {
    if (control === 'stretch') {
      const zones = stretchOf(Number(picked)).map((zone) => ({ value: zone, label: zone }));
      const back = button(idOf(''), { label: say('button.back') });
      return { card: { lines: [say('timeZone.pickZone')], rows: [selectRow(idOf('zone'), zones), [back]] } };
    }
    const timeZone = TIME_ZONES.find((zone) => zone === picked);
    if (timeZone) timeZoneTable(store).update(interaction.guildId, { timeZone });
    return {};
  },
};

function stretchOf(index: number): string[] {
  return TIME_ZONES.slice(index * MOST_OPTIONS, (index + 1) * MOST_OPTIONS);
}
