package org.orrery.examples.spark;

import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.orrery.terrain.elevation.ElevationSet;

/**
 * Bakes an elevation set as a Spark job. Each phase of the bake is one stage. The driver and every
 * executor must see the sources and the set's folder at the same paths, on a shared file system.
 */
public final class SparkBake {
  /** Many small partitions even out tiles of sea and of mountains. */
  private static final int PARTITIONS_A_CORE = 16;

  private SparkBake() {}

  public static void main(String[] args) {
    SparkConf settings = new SparkConf().setIfMissing("spark.app.name", "Bake an elevation set");
    int status;
    try (JavaSparkContext spark = new JavaSparkContext(settings)) {
      status = BakeArguments.bake(ElevationSet.baker().cluster(tasks -> run(spark, tasks)), args);
    }
    if (status != 0) {
      System.exit(status);
    }
  }

  private static void run(JavaSparkContext spark, List<Runnable> tasks) {
    int partitions = Math.min(tasks.size(), PARTITIONS_A_CORE * spark.defaultParallelism());
    spark.parallelize(tasks, partitions).foreach(Runnable::run);
  }
}
