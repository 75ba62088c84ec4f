# Sourced by .ci/run. Installs PostgreSQL (Debian) and SeaweedFS (conda-forge), runs both on loopback
# until the calling shell exits, and exports the variables that point the tests at them. It also installs
# Node 24 (conda-forge) with npm 12, for the test of the package.

services=$(mktemp -d)
chmod 755 "$services"

as_postgres() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

stop_services() {
  [ -z "${weed_pid:-}" ] || kill -9 "$weed_pid" || true
  [ ! -f "$services/postgres/postmaster.pid" ] || as_postgres "$postgres_bin/pg_ctl" stop -s -m immediate -D "$services/postgres" || true
  rm -rf "$services"
}
trap stop_services EXIT

start_postgres() {
  if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql
  fi
  postgres_bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)

  install -d -m 700 -o "$(as_postgres id -un)" "$services/postgres"
  as_postgres "$postgres_bin/initdb" -D "$services/postgres" -U postgres -A trust -E UTF8 --no-locale --no-sync >/dev/null
  as_postgres "$postgres_bin/pg_ctl" start -s -w -D "$services/postgres" -l "$services/postgres/log" \
    -o "-h 127.0.0.1 -p 15432 -k $services/postgres"
  export TEST_DATABASE_URL=postgres://postgres@127.0.0.1:15432/postgres
}

start_seaweedfs() {
  local home=${XDG_CACHE_HOME:-$HOME/.cache}/agent-panel/seaweedfs
  [ -x "$home/bin/weed" ] || micromamba create -y -q -p "$home" -c conda-forge seaweedfs

  export TEST_S3_ENDPOINT=http://127.0.0.1:18333 TEST_S3_BUCKET=agent-panel
  export AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED=true
  export TEST_S3_ACCESS_KEY_ID=test TEST_S3_SECRET_ACCESS_KEY=test-secret
  mkdir "$services/seaweedfs"
  cat >"$services/s3.json" <<JSON
{ "identities": [{ "name": "test", "actions": ["Admin", "Read", "Write", "List"],
  "credentials": [{ "accessKey": "$TEST_S3_ACCESS_KEY_ID", "secretKey": "$TEST_S3_SECRET_ACCESS_KEY" }] }] }
JSON
  "$home/bin/weed" server -dir="$services/seaweedfs" -ip=127.0.0.1 -ip.bind=127.0.0.1 \
    -master.telemetry=false -master.port=19333 -master.volumeSizeLimitMB=256 \
    -volume.port=18080 -volume.max=40 -volume.minFreeSpace=100MiB -filer.port=18888 \
    -s3 -s3.port=18333 -s3.port.iceberg=0 -s3.config="$services/s3.json" >"$services/seaweedfs.log" 2>&1 &
  weed_pid=$!
  node tools/operations/create-test-bucket.mjs || { tail -n 40 "$services/seaweedfs.log"; return 1; }
}

install_node() {
  export TEST_NODE_HOME=${XDG_CACHE_HOME:-$HOME/.cache}/agent-panel/node-24
  [ -x "$TEST_NODE_HOME/bin/node" ] || micromamba create -y -q -p "$TEST_NODE_HOME" -c conda-forge 'nodejs>=24.15,<25'
  PATH=$TEST_NODE_HOME/bin:$PATH npm install --silent --global --prefix "$TEST_NODE_HOME" npm@12
}

start_postgres
start_seaweedfs
install_node
