# Put the package beside this file, and SITE_NAME=panel.example.com with any other setting into .env.
name: agent-panel

services:
  panel:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 6m
    env_file: .env
    environment:
      PUBLIC_URL: https://${SITE_NAME:?Set SITE_NAME in .env}
      # The private ranges. The port is not published, so only Caddy reaches it.
      TRUSTED_PROXIES: uniquelocal
      BACKUP_TO: ${BACKUP_TO:-/backups}
    volumes:
      - data:/data
      - backups:/backups

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [panel]
    ports: ['80:80', '443:443', '443:443/udp']
    environment:
      SITE_NAME: ${SITE_NAME}
      UPSTREAM: panel:4200
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  backups:
  certificates:
