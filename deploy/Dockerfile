# Build it in a folder that holds the package, as `npm pack` made it.
FROM node:24-bookworm AS install
WORKDIR /opt/agent-panel
COPY agent-panel-*.tgz agent-panel.tgz
RUN echo '{ "private": true, "allowScripts": { "better-sqlite3": true } }' > package.json \
  && npm install ./agent-panel.tgz

FROM node:24-bookworm-slim
COPY --from=install /opt/agent-panel/node_modules /opt/agent-panel/node_modules
RUN install -d -o node -g node -m 700 /data /backups
ENV PATH=/opt/agent-panel/node_modules/.bin:$PATH HOST=0.0.0.0 DATA_DIR=/data/site
# The image's `node` user.
USER 1000
EXPOSE 4200
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch('http://127.0.0.1:4200/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["agent-panel"]
CMD ["serve"]
