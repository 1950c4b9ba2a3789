# Untested: this image has never been built. From the top of the checkout:
#   docker build -f deploy/Dockerfile -t woundkeeper .

FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
# Named one by one, so that no .env or database gets into the image.
COPY pyproject.toml uv.lock README.md ./
COPY bot bot
COPY cogs cogs
COPY db db
COPY rules rules
RUN UV_PROJECT_ENVIRONMENT=/opt/woundkeeper uv sync --locked --no-dev --no-editable --compile-bytecode

FROM python:3.11-slim
COPY --from=build /opt/woundkeeper /opt/woundkeeper
RUN useradd --system woundkeeper && install -d -o woundkeeper -m 700 /data
USER woundkeeper
ENV PATH=/opt/woundkeeper/bin:$PATH WOUNDKEEPER_DB=/data/woundkeeper.db
WORKDIR /data
VOLUME /data
ENTRYPOINT ["woundkeeper"]
