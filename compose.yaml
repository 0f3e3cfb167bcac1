# Playmat on the internet, with TLS. docs/hosting.md says how to start it.
name: playmat

services:
  playmat:
    build:
      context: .
      target: playmat
    # Further flags of `playmat serve` go here.
    command:
      - --public-url=https://${DOMAIN:?Put DOMAIN=games.example.org, with your own name, into the file .env}
      # The port isn't published, and Caddy replaces any X-Forwarded-For that a visitor sends.
      - --trust-proxy=0.0.0.0/0
    volumes:
      - games:/data
    cap_drop: [ALL]
    init: true
    restart: unless-stopped

  caddy:
    build:
      context: .
      target: proxy
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - certificates:/data
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    depends_on:
      playmat:
        condition: service_healthy
    restart: unless-stopped

volumes:
  games:
  certificates:
