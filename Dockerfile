FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN node scripts/set-up.js && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
# For where canvas had to be compiled. Its prebuilt binary brings its own libraries.
RUN apt-get update \
  && apt-get install -y --no-install-recommends libcairo2 libpangocairo-1.0-0 libgif7 libjpeg62-turbo librsvg2-2 \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node /data
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/assets assets
COPY --from=build /app/migrations migrations
COPY --from=build /app/examples examples
USER node
ENV DATABASE_PATH=/data/shortfuse.db
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["node", "dist/src/main.js", "status"]
ENTRYPOINT ["node", "dist/src/main.js"]
CMD ["serve"]
