/** The seats of each team, from each seat's team. Where there are no teams, each player is a side. */
export function sidesOf(teams: readonly number[]): number[][] {
  return [...new Set(teams)].map((team) => [...teams.keys()].filter((seat) => teams[seat] === team));
}
