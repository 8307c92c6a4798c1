#!/usr/bin/env bash
# Bakes a small elevation set on one machine and as a Spark job, and compares the bytes.
source "$(dirname "$0")/../common.sh"

work="$PWD/examples/spark/target/check"
rm -rf "$work"
# Spark's own jars make a home that its workers can start executors from.
export SPARK_HOME="$work/home" SPARK_SCALA_VERSION=2.13
export SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=127.0.0.1
maven --quiet -f examples/spark/pom.xml package dependency:copy-dependencies \
  -DexcludeGroupIds=org.orrery,org.locationtech.proj4j -DoutputDirectory="$SPARK_HOME/jars"
touch "$SPARK_HOME/RELEASE"
jar=examples/spark/target/orrery-bake.jar

# Four neighbouring grids across the 180th meridian, a GeoTIFF in degrees and a projected one.
mkdir "$work/tiles"
for tile in 0 1 2 3; do
  awk -v tile=$tile 'BEGIN {
    print "ncols 500\nnrows 500\ncellsize 0.002"
    print "xllcorner", 179 + tile % 2, "\nyllcorner", int(tile / 2)
    for (i = 0; i < 250000; i++) print int(900 + 700 * sin(i % 500 / 31) * cos(i / 9000 + tile))
  }' >"$work/tiles/$tile.asc"
done
cp terrain/src/test/resources/org/orrery/terrain/elevation/{plain,utm}.tif "$work/tiles"

java -cp "$jar" org.orrery.examples.spark.LocalBake "$work/tiles" "$work/local.dem"

opens=()
for package in sun.nio.ch java.nio java.lang.invoke; do
  opens+=("--add-opens=java.base/$package=ALL-UNNAMED")
done
timeout 150 java "${opens[@]}" -cp "$SPARK_HOME/jars/*" org.apache.spark.deploy.SparkSubmit \
  --master "${SPARK_MASTER:-local-cluster[2,1,512]}" --conf spark.executor.memory=512m \
  --conf spark.driver.host=127.0.0.1 --conf spark.driver.bindAddress=127.0.0.1 \
  --conf spark.ui.enabled=false --conf spark.ui.killEnabled=false \
  --conf spark.master.rest.enabled=false \
  "$jar" "$work/tiles" "$work/spark.dem" 2>"$work/spark.log" || {
  tail -n 60 "$work/spark.log" >&2
  exit 1
}

diff --recursive "$work/local.dem" "$work/spark.dem"
echo "Spark and the local bake wrote the same bytes."
