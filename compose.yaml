# sudokubot on several processes: see docs/operating.md, "Scaling".
# Put DISCORD_TOKEN, POSTGRES_PASSWORD (letters and digits) and DOMAIN in .env, then: docker compose up -d
name: sudokubot

x-bot: &bot
  build: .
  restart: unless-stopped
  # Any SUDOKUBOT_ setting in .env reaches the bot, except the addresses and the database that are set below.
  env_file:
    - path: .env
      required: false
  read_only: true
  cap_drop: [ALL]
  depends_on:
    database:
      condition: service_healthy

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot token in .env}
  SUDOKUBOT_DATABASE_URL: postgres://sudokubot:${POSTGRES_PASSWORD:?put a password in .env}@database/sudokubot?sslmode=disable
  SUDOKUBOT_HTTP_ADDR: ":9090"
  SUDOKUBOT_LOG_FORMAT: ${SUDOKUBOT_LOG_FORMAT:-json}
  SUDOKUBOT_WEB_URL: https://${DOMAIN:?put the public host name in .env}
  # With DISCORD_CLIENT_SECRET in .env, the board also opens inside Discord: see docs/operating.md.
  SUDOKUBOT_DISCORD_CLIENT_SECRET: ${SUDOKUBOT_DISCORD_CLIENT_SECRET:-${DISCORD_CLIENT_SECRET:-}}

services:
  # Commands, buttons and the web board. Any of these answers any of them.
  web:
    <<: *bot
    environment:
      <<: *settings
      SUDOKUBOT_INTERACTIONS_ADDR: ":8080"
      SUDOKUBOT_WEB_ADDR: ":8090"
      SUDOKUBOT_DISCORD_GATEWAY: "false"
    deploy:
      replicas: 2

  # Plain messages, which come only over the gateway. Run one.
  gateway:
    <<: *bot
    environment: *settings

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: sudokubot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sudokubot]
      interval: 2s
      retries: 30

  # Gets a certificate for DOMAIN, and spreads Discord's requests and the boards over the web processes.
  balancer:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    configs:
      - source: caddy
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  caddy:
    content: |
      (to_web) {
        dynamic a {
          name web
          port {args[0]}
          refresh 2s
        }
        lb_policy round_robin
        lb_try_duration 1s
        lb_try_interval 20ms
        transport http {
          dial_timeout 300ms
        }
      }
      ${DOMAIN:?put the public host name in .env} {
        reverse_proxy /interactions {
          import to_web 8080
        }
        reverse_proxy {
          import to_web 8090
        }
      }

volumes:
  database:
  certificates:
