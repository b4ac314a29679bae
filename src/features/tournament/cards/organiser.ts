import { ButtonStyle } from 'discord.js';
import { button, type Card, type Control, MOST_OPTIONS } from '../../../discord/cards/card.ts';
import { pageButtons, selectRow } from '../../../discord/cards/controls.ts';
import { plainName } from '../../../discord/cards/names.ts';
import { LEVELS } from '../../../games/kit/game.ts';
import type { Say } from '../../../text/catalogue.ts';
import type { Phrase } from '../../../text/phrase.ts';
import { keyOf } from '../rules/entrants.ts';
import { FORMATS } from '../rules/formats.ts';
import { entrantsOf, unsettledOf } from '../rules/pairings.ts';
import type { Entrant, Pairing, Result, Tournament } from '../rules/tournament.ts';
import type { OrganiserStep } from './ids.ts';
import { customId } from './ids.ts';
import { heading } from './lines.ts';
import { taggedName, tournamentNumber } from './names.ts';
import { startButton } from './public-card.ts';

const FIELD_SIZES = [0, 2, 4, 8, 16, 32, 64, 128, 256];

const idOf = (tournament: Tournament, step: OrganiserStep, value: string | number = '') =>
  customId('organise', tournament, step, String(value));

/** What an organiser can do. A select holds 25 entrants or pairings, so a large field has pages. */
export function organiserCard(tournament: Tournament, wantedPage: number, say: Say, news?: Phrase): Card {
  const lines = [heading(tournament, say), news && say(news)];
  if (tournament.endedAt) return { lines };
  const people = tournament.entrants
    .flatMap((entrant) => {
      const value = entrant.status !== 'removed' && keyOf(entrant);
      return value ? { value, label: taggedName(tournament, entrant, say, plainName) } : [];
    })
    .sort((a, b) => a.label.localeCompare(b.label));
  const pairings = unsettledOf(tournament).map((pairing) => ({
    value: `${pairing.round} ${pairing.slot}`,
    label: pairName(tournament, pairing, say, plainName),
  }));
  const pages = Math.ceil(Math.max(people.length, pairings.length, 1) / MOST_OPTIONS);
  const page = Math.min(wantedPage, pages - 1);
  const onPage = <Option>(options: Option[]) => options.slice(page * MOST_OPTIONS, (page + 1) * MOST_OPTIONS);
  const isOpen = tournament.state === 'open';
  return {
    lines,
    rows: [
      ...(isOpen
        ? botRows(tournament, say)
        : [selectRow(idOf(tournament, 'askSettle'), onPage(pairings), say('tournament.organise.settle'))]),
      selectRow(idOf(tournament, 'askRemove'), onPage(people), say('tournament.organise.remove')),
      pageButtons(page, pages, (to) => idOf(tournament, 'panel', to)),
      [
        ...(isOpen ? [startButton(tournament, say)] : []),
        button(idOf(tournament, 'askCancel'), { label: say('tournament.organise.cancel') }),
      ],
    ],
  };
}

function botRows(tournament: Tournament, say: Say): Control[][] {
  const sizes = FIELD_SIZES.filter((size) => size <= FORMATS[tournament.format].mostEntrants).map((size) => ({
    value: String(size),
    label: say('tournament.organise.fillTo', { size }),
    default: size === tournament.fillTo,
  }));
  const levels = LEVELS.map((level) => ({
    value: level,
    label: say('player.bot', { level: say(`level.${level}`) }),
    default: level === tournament.level,
  }));
  return [
    selectRow(idOf(tournament, 'fill'), sizes),
    selectRow(idOf(tournament, 'level'), tournament.fillTo > 0 ? levels : []),
  ];
}

function pairName(tournament: Tournament, pairing: Pairing, say: Say, asText?: typeof plainName): string {
  return entrantsOf(tournament, pairing)
    .map((entrant) => taggedName(tournament, entrant, say, asText))
    .join(say('match.versus'));
}

type Answer = [value: string, label: string];

function question(
  tournament: Tournament,
  step: OrganiserStep,
  line: string,
  answers: Answer[],
  say: Say,
): Card {
  return {
    lines: [line],
    rows: [
      answers.map(([value, label]) =>
        button(idOf(tournament, step, value), { label, style: ButtonStyle.Danger }),
      ),
      [button(idOf(tournament, 'panel'), { label: say('button.back') })],
    ],
  };
}

export function confirmCancelCard(tournament: Tournament, say: Say): Card {
  const line = say('tournament.organise.cancelQuestion', { title: tournamentNumber(tournament, say) });
  const answers = (tournament.weekly ? ['thisWeek', 'everyWeek'] : ['once']).map(
    (reach): Answer => [reach, say('tournament.organise.cancelButton', { reach })],
  );
  return question(tournament, 'cancel', line, answers, say);
}

export function confirmRemoveCard(tournament: Tournament, entrant: Entrant, say: Say): Card {
  const line = say('tournament.organise.removeQuestion', { name: taggedName(tournament, entrant, say) });
  const answer: Answer = [keyOf(entrant) ?? '', say('tournament.organise.removeButton')];
  return question(tournament, 'remove', line, [answer], say);
}

export function confirmSettleCard(tournament: Tournament, pairing: Pairing, say: Say): Card {
  const line = say('tournament.organise.settleQuestion', { pair: pairName(tournament, pairing, say) });
  const ruling = (result: Result) => `${pairing.round} ${pairing.slot} ${result}`;
  const answers = entrantsOf(tournament, pairing).map(
    (entrant, index): Answer => [
      ruling(index ? 'second' : 'first'),
      say('tournament.organise.wins', { name: taggedName(tournament, entrant, say, plainName) }),
    ],
  );
  if (!FORMATS[tournament.format].eliminates) answers.push([ruling('draw'), say('tournament.organise.draw')]);
  return question(tournament, 'settle', line, answers, say);
}
