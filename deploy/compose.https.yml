name: tabletop-tanks

services:
  tanks:
    build: ..
    restart: unless-stopped
    environment:
      PORT: 2567
      TRUST_PROXY: 1
      BASE_PATH: ${BASE_PATH:-}
    env_file:
      - { path: ../.env, required: false }
    volumes:
      - matches:/data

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
  certificates:
