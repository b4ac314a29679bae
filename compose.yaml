services:
  shortfuse:
    build: .
    # Also after a reboot. The bot paces its own logins.
    restart: unless-stopped
    # So that a stop reaches a bot that is still starting.
    init: true
    env_file: .env
    environment:
      # On the volume, whatever .env says.
      DATABASE_PATH: /data/shortfuse.db
    volumes:
      - data:/data
    logging:
      # Unlike the default, it rotates.
      driver: local

volumes:
  data:
    name: shortfuse
