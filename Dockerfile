# The bundle is the same for every processor, and npm often dies under emulation.
FROM --platform=$BUILDPLATFORM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --no-audit --no-fund && npm pack --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /source/tabletop-tanks-*.tgz ./
RUN npm install --no-audit --no-fund ./tabletop-tanks-*.tgz && rm ./*.tgz && npm cache clean --force \
  && mkdir /data /backups && chown node:node /data /backups
ENV NODE_ENV=production DATA_DIR=/data PATH=/app/node_modules/.bin:$PATH
USER node
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 2567}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tabletop-tanks"]
