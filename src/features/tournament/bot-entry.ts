import { button, inRows, tab } from '../../discord/cards/card.ts';
import { escapedName, plainName } from '../../discord/cards/names.ts';
import { allControllers } from '../../discord/controllers.ts';
import { findGame } from '../../games/list.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { onTournament } from './buttons.ts';
import { customId } from './cards/ids.ts';
import { tournamentNumber } from './cards/names.ts';
import { entrantOf } from './rules/entrants.ts';
import { enterBot } from './running/changes.ts';

/** Lets a person choose which of their bots plays, if any. */
export const botEntry = onTournament<[string]>(async (context, found, choice) => {
  const { store, services, person, say } = context;
  const sources = found.takesBots ? allControllers(services) : [];
  if (sources.length === 0) return refuse('tournament.refusal.botsOff');
  if (found.state !== 'open')
    return refuse(found.endedAt ? 'tournament.refusal.over' : 'tournament.refusal.started');
  const own = sources.flatMap((source) => source.list(found.serverId, found.game, person.id));
  if (own.length === 0) return refuse('tournament.refusal.noBot', { game: findGame(found.game).name });
  const chosen = own.find(({ controller }) => controller === choice);
  const tournament = chosen || choice === 'none' ? enterBot(store, found.id, person.id, own, chosen) : found;
  if (isRefusal(tournament)) return tournament;

  const entered = own.find(({ controller }) => entrantOf(tournament, controller)?.status === 'in');
  const title = tournamentNumber(found, say);
  const choices = own.map((bot) =>
    tab(customId('enterBot', found, bot.controller), plainName(bot.name), bot === entered),
  );
  const takeOut = button(customId('enterBot', found, 'none'), { label: say('tournament.button.takeBotOut') });
  return context.note({
    lines: [
      entered
        ? say('tournament.botEntered', { title, name: escapedName(entered.name) })
        : say('tournament.whichBot', { title }),
    ],
    rows: inRows(entered ? [...choices, takeOut] : choices),
  });
});
