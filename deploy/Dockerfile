# The dedicated server. From the project's root:
#     docker build -f deploy/Dockerfile -t driftyard-server .
FROM docker.io/library/debian:bookworm-slim AS build

WORKDIR /source
COPY deploy/install-packages deploy/packages-server.txt deploy/
RUN bash deploy/install-packages server

COPY . .
RUN cmake -B /build -DDRIFTYARD_CLIENT=OFF \
    && cmake --build /build --parallel "$(nproc)" \
    && cmake --install /build --strip --prefix /staged \
    && rm /staged/bin/driftyard-tool /staged/bin/driftyard-bench


FROM docker.io/library/debian:bookworm-slim

RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        libcurl4 libedit2 libenet7 libjansson4 libmicrohttpd12 libminizip1 libmsgpackc2 libode8 \
        libphysfs1 libqhull-r8.0 libsodium23 libsqlite3-0 libyaml-0-2 zlib1g \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/* /var/cache/debconf/*-old

COPY --from=build /staged /usr/local

# A library that the list above lacks fails the build here, and not a server's start.
# A new named volume takes its mode from /data, and so suits whichever user id is chosen.
RUN ! ldd /usr/local/bin/driftyard-* /usr/local/lib/driftyard/*.so | grep 'not found' \
    && useradd --uid 10001 --user-group --no-log-init --home-dir /data --shell /usr/sbin/nologin \
        driftyard \
    && install -d -o driftyard -g driftyard -m 1777 /data

LABEL org.opencontainers.image.title="Driftyard server" \
      org.opencontainers.image.description="The dedicated server of Driftyard, a space sim"

# A number, since Kubernetes cannot tell from a name that it is not root.
USER 10001:10001
ENV DRIFTYARD_DATA=/data
WORKDIR /data
VOLUME /data
EXPOSE 27815/udp
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s CMD ["driftyard-server", "health"]
ENTRYPOINT ["driftyard-server"]
