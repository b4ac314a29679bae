import { subtext } from 'discord.js';
import { type Card, escapeAll } from '../../../discord/cards/card.ts';
import { MEDALS, picturesOf } from '../../../discord/cards/parts.ts';
import type { CardOptions } from '../../../discord/delivery/snapshot.ts';
import type { ProfileSection } from '../../../discord/feature.ts';
import { drawPodium } from '../../../games/pictures.ts';
import { recordOf, replay } from '../../../match/record.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import { awardsOf, isOnPodium, type Standing, standingsOf } from '../running/standings.ts';
import { type Party, partyTable } from '../store/parties.ts';
import { partyBadgesOf } from '../store/wins.ts';
import { againButton, lookOf, namesIn, titleOf } from './parts.ts';

/** Ties can put more than three on it. */
const MOST_NAMED = 5;

/** A party's last message. */
export function podiumCard(store: Store, party: Party, say: Say, options: CardOptions): Card {
  const rounds = partyTable(store).roundsOf(party.id);
  const table = standingsOf(rounds);
  const names = ({ match }: Standing) => namesIn(match, say, options);
  const short = (each: Standing) => names(each).short(each.player);
  const top = table.filter(isOnPodium).slice(0, MOST_NAMED);
  const winners = top.filter(({ rank }) => rank === 1);
  const runnersUp = top
    .slice(winners.length)
    .map(
      (each) => `${MEDALS[each.rank - 1]} ${escapeAll(names(each).plain(each.player))} **${each.points}**`,
    );
  const badges = winners.flatMap((winner) => {
    const earned = partyBadgesOf(store, winner.player.userId ?? '')
      .filter(({ partyId }) => partyId === party.id)
      .map(({ badge }) => `**${say(`badge.${badge}`)}**`);
    return earned.length > 0
      ? subtext(say('badge.earned', { name: short(winner), badges: earned, count: earned.length }))
      : [];
  });
  const finishers = table.map((each) => ({
    name: names(each).plain(each.player),
    mark: names(each).marks[each.player.seat],
    look: lookOf(each.match, each.player),
    score: each.points,
  }));
  const alt = say('party.podiumAlt', { table: finishers.map(({ name, score }) => `${name} (${score})`) });
  const people = table.filter(({ player }) => player.kind !== 'bot').length;
  const about = [
    titleOf(party, options) || `${say('party.name')} #${party.matchId}`,
    say('party.played', { people, rounds: rounds.filter(({ turn }) => turn > 1).length }),
  ];
  return {
    lines: [
      `🏆 **${say('party.won', { winners: winners.map(short), count: winners.length })}**`,
      subtext(about.join(' · ')),
      options.picture === 'none' && runnersUp.length > 0 && runnersUp.join(' · '),
      ...awardsOf(rounds, (round) => replay(recordOf(store, round))).map(({ name, winner, count }) =>
        subtext(say(`party.award.${name}`, { who: short(winner), count })),
      ),
      ...badges,
    ],
    pictures:
      table.length > 0
        ? picturesOf(options, () => ({ name: 'podium.png', data: drawPodium(finishers), alt }))
        : [],
    rows: [[againButton(party, say)]],
  };
}

/** For a profile: the parties won in this server. Outside any, one sees only one's own profile, and all of them. */
export const winsSection: ProfileSection = ({ store, serverId, userId, mayTellOf, say }) => {
  const wins = partyTable(store)
    .winsOf(userId)
    .filter((win) => !serverId || (win.serverId === serverId && mayTellOf('partyResult', win.partyId ?? 0)));
  return [wins.length > 0 && say('party.wins', { count: wins.length })];
};
