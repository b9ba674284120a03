# Needs Compose 2.24 or later.
name: tabletop-tanks

services:
  tanks:
    build: .
    restart: unless-stopped
    ports:
      - '${PORT:-2567}:2567'
    # These win over .env, whose addresses and paths are the machine's and not the container's.
    environment:
      PORT: 2567
      HOST: ''
      DATA_VOLUME: /data
      BACKUP_VOLUME: /backups
    env_file:
      - { path: .env, required: false }
    volumes:
      - matches:/data
      - ${BACKUP_DIR:-backups}:/backups

volumes:
  matches:
  backups:
  # Stays empty. It is what BACKUP_DIR=off mounts.
  'off':
