services:
  tanks:
    build: .
    restart: unless-stopped
    ports:
      - '${PORT:-2567}:2567'
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
    volumes:
      - matches:/data

volumes:
  matches:
