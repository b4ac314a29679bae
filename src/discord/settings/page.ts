import type { Refusal } from '../../text/refusal.ts';
import type { Phrase, TextKey } from '../../text/phrase.ts';
import type { Card } from '../cards/card.ts';
import type { ServerContext } from '../context.ts';

/** What a change answers with: news for the top of its page, a card in place of the page, or why it is refused. */
export type SettingsAnswer = { news?: Phrase } | { card: Card } | Refusal;

/** The id of one of a page's controls. `value` comes back as the only one of the control's values. */
export type ControlId = (control: string, value?: string) => string;

/** A further page of /settings. Whoever reaches it has been checked for Manage Server. */
export interface SettingsPage {
  readonly title: TextKey;
  /** At most four rows, since the fifth leads to the other pages. */
  show(context: ServerContext, idOf: ControlId): Card | Promise<Card>;
  /** `values` are those picked in a select. */
  change(
    context: ServerContext,
    control: string,
    values: readonly string[],
    idOf: ControlId,
  ): SettingsAnswer | Promise<SettingsAnswer>;
}
