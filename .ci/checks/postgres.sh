#!/usr/bin/env bash
# Runs the store's suite on a real PostgreSQL. The tests start and stop a server of their own on
# loopback, because they also kill it.
source "$(dirname "$0")/../common.sh"

if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
  apt_install postgresql-common
  # Otherwise the package would make a cluster of its own and leave it running.
  echo 'create_main_cluster = false' >>/etc/postgresql-common/createcluster.conf
  apt_install postgresql
fi
programs=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)

run_tests streaming PostgresStoreTest -Dorrery.postgres="$programs"
