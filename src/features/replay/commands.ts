import { button } from '../../discord/cards/card.ts';
import { speakTo } from '../../discord/cards/language.ts';
import { plainName } from '../../discord/cards/names.ts';
import { matchNumber, matchTitle } from '../../discord/cards/title.ts';
import type { Suggest } from '../../discord/command.ts';
import { targetOf } from '../../discord/command-target.ts';
import type { Answer, InteractionContext } from '../../discord/context.ts';
import { playerOf } from '../../match/rules/players.ts';
import { refuse } from '../../text/refusal.ts';
import { review, showReplay } from './buttons.ts';
import { customId } from './cards/ids.ts';

const RECENT_MATCHES = 50;

/** For the match whose number was typed or picked; with none, for the one in front of the person. */
export async function inPastMatch(
  context: InteractionContext,
  name: 'replay' | 'review',
  typed: string,
): Answer {
  const { store, origin, say } = context;
  const show = { replay: showReplay, review }[name];
  if (typed.trim() !== '') {
    // A picked suggestion arrives as its whole title, once it has been edited.
    const number = /(?:^\s*|#\s*)(\d+)/.exec(typed.normalize('NFKC'))?.[1];
    if (!number) return refuse('refusal.notAMatchNumber');
    const match = store.matches.find(Number(number));
    return match ? show(context, match) : refuse('refusal.noSuchMatch');
  }
  const target = targetOf(store, origin, { anyResult: true });
  const inFront = target?.isPractice ? undefined : target;
  const [last] = store.matches.findAll(store.history.recentIds(origin.serverId, origin.userId, 1));
  if (inFront && (inFront.state === 'finished' || !last)) return show(context, inFront);
  if (!last) return refuse('refusal.noPastMatch');
  if (!inFront) return show(context, last);
  return context.note({
    lines: [say('typed.notFinished', { title: matchNumber(inFront, say), last: matchTitle(last, say) })],
    rows: [[button(customId(name, last), { label: `${say(`button.${name}`)} #${last.id}` })]],
  });
}

export const suggestPastMatches: Suggest = (interaction, { store }) => {
  const { guildId, user, options } = interaction;
  const say = speakTo(interaction);
  const typed = options.getFocused().trim().toLowerCase();
  return store.matches
    .findAll(store.history.recentIds(guildId, user.id, RECENT_MATCHES))
    .map((match) => ({
      name: say('typed.pastMatch', {
        verdict: playerOf(match, user.id)?.verdict ?? 'void',
        title: matchTitle(match, say, plainName),
      }),
      value: String(match.id),
    }))
    .filter(({ name }) => name.toLowerCase().includes(typed));
};
