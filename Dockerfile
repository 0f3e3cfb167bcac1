# compose.yaml builds both images. Without a target, this builds Playmat's.

# Caddy's own image runs as root. A new volume gets the owner of the folder that it covers.
FROM caddy:2 AS proxy
RUN chown -R 1000:1000 /data /config
COPY Caddyfile /etc/caddy/Caddyfile
USER 1000:1000

FROM python:3.13-slim AS playmat
RUN --mount=target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --uid 1000 playmat \
    && install --directory --owner playmat /data
USER 1000:1000
VOLUME /data
EXPOSE 8765
HEALTHCHECK --interval=10s --start-period=30s \
    CMD ["python", "-c", "from http.client import HTTPConnection as Connection; c = Connection('127.0.0.1', 8765); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["playmat", "serve", "--no-browser", "--host", "0.0.0.0", "--port", "8765", "--db", "/data/playmat.sqlite3"]
