# Sourced by each script in .ci/checks. It stops the script at the first error, and moves to the
# project's root. The checks expect `mvn install` to have run.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Installs those of the named Debian packages that are missing.
apt_install() {
  local package missing=()
  for package in "$@"; do
    [[ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" == installed ]] ||
      missing+=("$package")
  done
  if ((${#missing[@]})); then
    apt-get -qq -o DPkg::Lock::Timeout=300 update
    DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 \
      install --yes --no-install-recommends "${missing[@]}" >/dev/null
  fi
}

# Maven, without progress bars.
maven() {
  mvn --batch-mode --no-transfer-progress "$@"
}

# run_tests MODULE PATTERN [-Dname=value...] runs tests that are already compiled.
run_tests() {
  maven -pl "$1" surefire:test -Dtest="$2" "${@:3}"
}

project_version() {
  sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml
}
