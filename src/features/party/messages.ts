import { subtext, TimestampStyles, time } from 'discord.js';
import { button } from '../../discord/cards/card.ts';
import { mentionLine } from '../../discord/cards/parts.ts';
import { relativeTime } from '../../discord/cards/time.ts';
import type { MessageView, Shown } from '../../discord/define-message.ts';
import { defineMessage } from '../../discord/define-message.ts';
import type { CardOptions } from '../../discord/delivery/snapshot.ts';
import type { Say } from '../../text/catalogue.ts';
import { withRolePing } from '../schedule/index.ts';
import { customId } from './cards/ids.ts';
import { againButton, endButton, playButton, titleOf } from './cards/parts.ts';
import { podiumCard } from './cards/podium.ts';
import { type Party, partyTable } from './store/parties.ts';

/** As many mentions as fit in the one reminder. */
const MOST_REMINDED = 75;

function ofParty(show: (view: MessageView & { party: Party }) => Shown) {
  return defineMessage((view) => {
    const party = partyTable(view.store).find(view.message.subjectId);
    return party && { title: view.say('party.name'), ...show({ ...view, party }) };
  });
}

const nightName = (party: Party, say: Say, options: CardOptions) =>
  titleOf(party, options) || say('party.night');

/** Announces a game night. A weekly one's goes on to announce the next. */
const night = ofParty(({ party, say }) => ({
  dependents: party.state === 'planned' ? [] : undefined,
  card(options) {
    const { state, startsAt, rounds, weekly } = party;
    const heading = `🎉 **${nightName(party, say, options)}**`;
    if (state !== 'planned') return { lines: [`${heading} · ${say('party.night.past', { state })}`] };
    return {
      lines: [
        heading,
        `${time(new Date(startsAt ?? 0), TimestampStyles.FullDateShortTime)} · ${relativeTime(startsAt ?? 0)}`,
        say('party.pitch'),
        subtext(say('party.night.terms', { rounds, repeat: weekly ? 'weekly' : 'once' })),
      ],
      rows: [[playButton(party, say), endButton(party, say)]],
    };
  },
}));

const reminder = ofParty(({ store, party, message, say }) => {
  const isPlanned = party.state === 'planned';
  const line = isPlanned ? partyTable(store).lineOf(party.id) : [];
  const people = line.slice(0, MOST_REMINDED).map(({ id }) => id);
  return {
    pings: people,
    card(options) {
      const title = nightName(party, say, options);
      if (!isPlanned) return { lines: [`**${title}** · ${say('party.night.past', { state: party.state })}`] };
      const lines = [
        say('party.reminder', { title, when: relativeTime(party.startsAt ?? 0) }),
        mentionLine(people),
      ];
      return withRolePing({ lines, pings: options.pings }, store, message);
    },
  };
});

/** Tells one person their place in the line. It becomes their close-up when they get a seat. */
const line = ofParty(({ store, party, message, say }) => ({
  card() {
    if (party.state !== 'running') return { lines: [say('party.over')], rows: [[againButton(party, say)]] };
    const place =
      partyTable(store)
        .lineOf(party.id)
        .findIndex(({ id }) => id === message.userId) + 1;
    if (place === 0) return { lines: [say('party.line.left')], rows: [[playButton(party, say)]] };
    return {
      lines: [say('party.line.place', { place })],
      rows: [[button(customId('partyLeaveLine', party), { label: say('party.button.leaveLine') })]],
    };
  },
}));

const result = ofParty(({ store, party, say }) => ({
  card: (options) => podiumCard(store, party, say, options),
}));

export const messages = { party: night, partyReminder: reminder, partyLine: line, partyResult: result };
