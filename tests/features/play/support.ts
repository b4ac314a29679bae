/** Puts a match in a drawn position, as no input can. Its bot, if `botOrder` is given, has ordered already. */
export function setPosition(store, id: number, position: string, botOrder?: string) {
  if (botOrder) store.orders.put(id, [{ turn: 1, seat: 1, order: botOrder, source: 'bot' }]);
  store.sql.run('UPDATE matches SET position = :position, version = version + 1 WHERE id = :id', {
    id,
    position,
  });
}
