#!/usr/bin/env bash
# Runs every remedy that a refused elevation file prints, and checks projections against GDAL's.
source "$(dirname "$0")/../common.sh"
apt_install gdal-bin
run_tests terrain GdalRemediesTest -Dorrery.gdal=true
