# Settings go in .env, which needs only a line such as DOMAIN=yacht.example.
services:
  app:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      YACHT_BASE_URL: https://${DOMAIN:?write DOMAIN=your.domain in .env}
      # The app publishes no port, so only Caddy reaches it from these.
      FORWARDED_ALLOW_IPS: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data
    logging:
      driver: json-file
      options:
        max-size: 100m

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    environment:
      DOMAIN: ${DOMAIN}
      APP: app:8000
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - ./deploy/down:/opt/yachtclub/deploy/down:ro
      - certificates:/data

volumes:
  data:
  certificates:
