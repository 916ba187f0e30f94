# A container cannot see the address that players reach it by, so give it for the link and the QR code:
#
#   REVERIE_PUBLIC_URL=http://my-laptop.local:8000 docker compose up --build

name: reverie

services:
  server:
    build: .
    environment:
      REVERIE_REDIS: redis://redis:6379
      REVERIE_HOST: 0.0.0.0
      REVERIE_PORT: ${REVERIE_PORT:-8000}
      REVERIE_PUBLIC_URL:
    ports:
      - "${REVERIE_PORT:-8000}:${REVERIE_PORT:-8000}"
    depends_on:
      redis:
        condition: service_healthy
    # The health check, on /readyz, is the image's own.
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    # The log is the only copy of a game: a move is on disk before it is acknowledged, and is never evicted.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis-data:/data
    healthcheck:
      # redis-cli also exits with 0 on the error that Redis gives while it is loading.
      test: redis-cli ping | grep -q PONG
      interval: 2s
      timeout: 2s
      retries: 30
    restart: unless-stopped

volumes:
  redis-data:
