# Needs Compose 2.24 or later.
name: tabletop-tanks

services:
  tanks:
    build: ..
    restart: unless-stopped
    environment:
      PORT: 2567
      HOST: ''
      DATA_VOLUME: /data
      BACKUP_VOLUME: /backups
      TRUST_PROXY: 1
      BASE_PATH: ${BASE_PATH:-}
    env_file:
      - { path: ../.env, required: false }
    volumes:
      - matches:/data
      - ${BACKUP_DIR:-backups}:/backups

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    environment:
      SITE_ADDRESS: ${SITE_ADDRESS:?Set SITE_ADDRESS to your host name}
      BASE_PATH: ${BASE_PATH:-}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  matches:
  backups:
  # Stays empty. It is what BACKUP_DIR=off mounts.
  'off':
  certificates:
