#!/bin/bash
# Counts the chunks that a walker needs on the second generator's planets, and checks them against the ground.
source "$(dirname "$0")/../common.sh"

run_tests terrain 'ClimateGroundTest#aWalker*' -Dorrery.slow=true
