import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { switchProfile } from './buttons.ts';
import { customId } from './ids.ts';

export { openProfile } from './buttons.ts';

export const profile: Feature = { buttons: handleButtons(customId, { record: switchProfile }) };
