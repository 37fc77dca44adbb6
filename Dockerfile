FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE NOTICE ./
COPY bot bot
COPY cogs cogs
COPY data data
RUN python -m venv --without-pip /opt/turnkeeper \
    && python -m pip --python /opt/turnkeeper install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/turnkeeper /opt/turnkeeper
RUN useradd --uid 10001 --no-create-home turnkeeper && install -d -o turnkeeper -g turnkeeper -m 700 /data
ENV PATH=/opt/turnkeeper/bin:$PATH \
    TURNKEEPER_DATABASE=/data/turnkeeper.sqlite3 \
    TURNKEEPER_MONITOR_PORT=8080
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m --timeout=10s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['TURNKEEPER_MONITOR_PORT'])); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["turnkeeper"]
CMD ["run"]
