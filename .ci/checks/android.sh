#!/usr/bin/env bash
# Turns the four modules and what they bring along into Android's format, for API level 26.
# That they call nothing newer is checked by animal-sniffer, in `mvn verify`.
source "$(dirname "$0")/../common.sh"

work=$PWD/target/android
rm -rf "$work"
mkdir -p "$work/dex"
maven -q -N dependency:copy -Dartifact=com.android.tools:r8:9.5.29 -Dmdep.stripVersion \
  -DoutputDirectory="$work"
# One module at a time: built side by side, both would write the jars that they share at once.
for module in terrain streaming; do
  maven -q -pl $module dependency:copy-dependencies -DincludeScope=runtime \
    -DexcludeGroupIds=org.xerial,org.postgresql -DoutputDirectory="$work/jars"
done
cp {terrain,streaming}/target/orrery-*-"$(project_version)".jar "$work/jars"

jdk=$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")
java -cp "$work/r8.jar" com.android.tools.r8.D8 --release --min-api 26 --lib "$jdk" \
  --output "$work/dex" "$work"/jars/*.jar
ls -l "$work/dex/classes.dex"
