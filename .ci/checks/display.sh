#!/usr/bin/env bash
# Runs the libGDX and jMonkeyEngine examples on a software renderer, and checks their pictures.
source "$(dirname "$0")/../common.sh"
apt_install xvfb xauth libgl1 libgl1-mesa-dri libglx-mesa0

xvfb-run --auto-servernum mvn --batch-mode --no-transfer-progress -pl examples,examples/gdx \
  surefire:test -Dtest='*PictureTest' -Dorrery.display=true
