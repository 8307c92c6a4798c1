#!/usr/bin/env bash
# Checks golden hashes on a 64-bit ARM JVM under qemu. Emulation is slow, so it leaves out
# saves, baking and crowded edits. Orbits, poses, the universe and both terrain generators are in.
source "$(dirname "$0")/../common.sh"
apt_install qemu-user

# ARM's packages are unpacked, not installed, from package lists of this script's own.
work=$PWD/target/arm
if [[ ! -x $work/root/usr/lib/jvm/java-17-openjdk-arm64/bin/java ]]; then
  mkdir -p "$work"/{lists/partial,debs,root}
  apt=(apt-get -qq -o APT::Architectures::=arm64 -o Dir::State::Lists="$work/lists"
    -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update
  (cd "$work/debs" &&
    "${apt[@]}" download {openjdk-17-jre-headless,libc6,libstdc++6,libgcc-s1,zlib1g}:arm64)
  for package in "$work"/debs/*.deb; do
    dpkg-deb -x "$package" "$work/root"
  done
  # The JVM's settings are absolute links into /etc.
  find "$work/root/usr/lib/jvm" -lname '/etc/*' -printf '%p %l\n' | while read -r link target; do
    ln -sfn "$work/root$target" "$link"
  done
fi

mkdir -p "$work/bin"
cat >"$work/bin/java" <<SCRIPT
#!/bin/sh
exec qemu-aarch64 -cpu cortex-a72 -L "$work/root" \
  "$work/root/usr/lib/jvm/java-17-openjdk-arm64/bin/java" -XX:+UseSerialGC "\$@"
SCRIPT
chmod +x "$work/bin/java"
"$work/bin/java" -XshowSettings:properties -version 2>&1 | grep 'os.arch = aarch64'

maven -pl core,spatial,terrain,streaming surefire:test -Dgroups=golden \
  -Dtest='*Test,!*SaveTest,!BakingTest,!CrowdedEditsTest' \
  -Djvm="$work/bin/java" -Dsurefire.reportNameSuffix=arm
