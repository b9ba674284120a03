# Needs Compose 2.24 or later.
name: tabletop-tanks-cluster

x-node: &node
  build: ..
  restart: unless-stopped
  env_file:
    - { path: ../.env, required: false }
  volumes:
    - ${BACKUP_DIR:-backups}:/backups
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

x-settings: &settings
  DATABASE_URL: postgres://tanks@postgres/tanks
  PGPASSWORD: ${POSTGRES_PASSWORD:-tanks}
  REDIS_URL: redis://redis
  PORT: 2567
  HOST: ''
  BACKUP_VOLUME: /backups
  TRUST_PROXY: 1
  BASE_PATH: ${BASE_PATH:-}

services:
  node1:
    <<: *node
    environment: { <<: *settings, NODE_ADDRESS: /n1 }

  node2:
    <<: *node
    environment: { <<: *settings, NODE_ADDRESS: /n2 }

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: tanks
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tanks}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tanks]
      interval: 3s
      retries: 20
    volumes:
      - database:/var/lib/postgresql/data

  # It holds nothing that must be kept.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, '']

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    environment:
      SITE_ADDRESS: ${SITE_ADDRESS:-:80}
      BASE_PATH: ${BASE_PATH:-}
    volumes:
      - ./Caddyfile.cluster:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  database:
  backups:
  # Stays empty. It is what BACKUP_DIR=off mounts.
  'off':
  certificates:
