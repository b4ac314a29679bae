# For Litestream 0.5. It fills in the two variables from its environment.
snapshot:
  interval: 6h
  retention: 24h

dbs:
  - path: ${DATABASE_PATH}
    # What /forget has erased stays in the -wal file until Litestream empties it, which only this kind of checkpoint does.
    checkpoint-interval: 0s
    truncate-page-n: 500
    replica:
      url: ${REPLICA_URL}
      sync-interval: 1s
