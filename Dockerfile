# The full image has the compiler that better-sqlite3 needs where it cannot download a binary.
FROM node:26-trixie AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:26-trixie-slim
COPY --from=build /app /app
RUN chmod +x /app/dist/src/cli.js \
  && ln -s /app/dist/src/cli.js /usr/local/bin/vale-do-ipe \
  && install -d -o node -g node -m 700 /var/lib/vale-do-ipe
ENV NODE_ENV=production
USER node
# Mount a volume here. None is declared, since some platforms refuse a Dockerfile that does.
WORKDIR /var/lib/vale-do-ipe
ENTRYPOINT ["vale-do-ipe"]
