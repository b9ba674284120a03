name: tabletop-tanks

services:
  tanks:
    build: .
    restart: unless-stopped
    ports:
      - '${PORT:-2567}:2567'
    environment:
      - PORT=2567
    env_file:
      - { path: .env, required: false }
    volumes:
      - matches:/data

volumes:
  matches:
