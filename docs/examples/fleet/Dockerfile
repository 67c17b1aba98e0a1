# A Linux worker. From the root of a clone: docker build -f docs/examples/fleet/Dockerfile -t jev-worker .
FROM debian:bookworm-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends default-jdk-headless maven
COPY . /source
WORKDIR /source
RUN mvn -B -q -Prelease -Dmaven.test.skip -Dmaven.javadoc.skip package \
    && mkdir /jev && tar -xzf demo-app/target/jev-*.tar.gz -C /jev --strip-components=1 \
    && cp -r planner/temporal/target/add-on/temporal /jev/libexec/

FROM debian:bookworm-slim
# Add the apps that your flows use.
RUN apt-get update && apt-get install -y --no-install-recommends default-jre-headless chromium tini \
        xvfb xauth openbox at-spi2-core dbus-x11 fonts-dejavu-core \
    && rm -rf /var/lib/apt/lists/* && useradd --create-home --uid 1000 worker
COPY --from=build /jev /opt/jev
USER 1000
ENTRYPOINT ["tini", "--", "/opt/jev/bin/jev", "worker"]
