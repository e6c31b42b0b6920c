# docs/operations.md says how to use this.
services:
  bot:
    build: .
    env_file: .env
    environment:
      # These win over .env, whose values are meant for the host.
      DATABASE_PATH: /data/wanderhold.db
      METRICS_HOST: 0.0.0.0
      METRICS_PORT: "9464"
    ports:
      - 127.0.0.1:9464:9464
    volumes:
      - games:/data
    restart: unless-stopped
    stop_grace_period: 60s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  games:
