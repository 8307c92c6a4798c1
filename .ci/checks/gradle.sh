#!/usr/bin/env bash
# Builds and runs a game with Gradle, against the installed jars.
source "$(dirname "$0")/../common.sh"

work=$PWD/target/gradle
if ! command -v gradle >/dev/null; then
  # Debian's Gradle is too old for Java 17.
  [[ -x $work/tool/bin/gradle ]] ||
    micromamba create --quiet --yes --no-deps --prefix "$work/tool" -c conda-forge gradle=9.3.1
  PATH=$work/tool/bin:$PATH
fi

rm -rf "$work/game"
mkdir -p "$work/game/src/main/java"
cp examples/src/it/gradle/*.gradle "$work/game"
cp -r examples/src/it/games/whole/src/main/java/game "$work/game/src/main/java"
gradle --no-daemon --console=plain --project-dir "$work/game" -PorreryVersion="$(project_version)" run
