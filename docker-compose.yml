name: tabletop-tanks

services:
  tanks:
    build: .
    restart: unless-stopped
    ports:
      - '${PORT:-2567}:2567'
    environment:
      - PUBLIC_URL
    env_file:
      - { path: tanks.env, required: false }
    volumes:
      - matches:/data

volumes:
  matches:
