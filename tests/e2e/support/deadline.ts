/** Moves a match's deadline, as no input can. */
export function setDeadline(store, id: number, deadline: number) {
  store.sql.run('UPDATE matches SET deadline = :deadline, version = version + 1 WHERE id = :id', {
    id,
    deadline,
  });
}
