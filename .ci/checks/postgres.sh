#!/usr/bin/env bash
# Runs the store's suite on a real PostgreSQL. The tests start their own server on loopback, because
# they also kill it. Run `mvn install` first.
set -euo pipefail
cd "$(dirname "$0")/../.."

if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
  export DEBIAN_FRONTEND=noninteractive
  apt-get update -qq
  apt-get install -qq -y --no-install-recommends postgresql-common
  # Otherwise the package would make a cluster of its own and leave it running.
  echo 'create_main_cluster = false' >>/etc/postgresql-common/createcluster.conf
  apt-get install -qq -y --no-install-recommends postgresql
fi
programs=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)

mvn --batch-mode --no-transfer-progress test -pl streaming \
  -Dtest=PostgresStoreTest -Dorrery.postgres="$programs"
