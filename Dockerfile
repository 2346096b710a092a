FROM python:3.13-slim AS build
COPY . /source
RUN /source/deploy/build /opt/yachtclub

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home yachtclub && install -d -m 700 -o yachtclub /data
COPY --from=build /opt/yachtclub /opt/yachtclub
# The first start makes the secret key in /data.
ENV PATH=/opt/yachtclub/bin:$PATH YACHT_DATA_DIR=/data YACHT_CACHE_DIR=/data/cache
USER 10001
VOLUME /data
EXPOSE 8000
CMD ["yachtclub", "serve", "--host", "0.0.0.0"]
