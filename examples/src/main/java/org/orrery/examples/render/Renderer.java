package org.orrery.examples.render;

import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;

/**
 * Draws one picture with a z-buffer, in the frame of a camera that looks along -Z with +Y up. Back
 * faces are left out, so a wrong winding shows. Draw the models, then call {@link #shade}.
 */
public final class Renderer {
  private static final int SAMPLES_ACROSS = 2;
  private static final double SUNLIGHT = 1.35;
  private static final double AMBIENT = 0.06;

  private final Rasteriser raster;
  private double[] vertices = new double[0];

  /** Starts an empty picture, with a vertical field of view in radians. */
  public Renderer(int width, int height, double fieldOfView) {
    raster = new Rasteriser(SAMPLES_ACROSS * width, SAMPLES_ACROSS * height, fieldOfView);
  }

  /** Draws a model at a pose in the camera's frame. */
  public void draw(Model model, Pose pose) {
    Quaterniond rotation = pose.rotation(new Quaterniond());
    draw(model, new Matrix4d().translation(pose.x(), pose.y(), pose.z()).rotate(rotation));
  }

  /** Draws a model that a matrix, which may scale evenly, takes into the camera's frame. */
  public void draw(Model model, Matrix4d toCamera) {
    int count = model.positions.length / 3;
    if (vertices.length < count * Rasteriser.STRIDE) {
      vertices = new double[count * Rasteriser.STRIDE];
    }
    Vector3d v = new Vector3d();
    for (int i = 0; i < count; i++) {
      store(toCamera.transformPosition(load(model.positions, i, v)), i, 0);
      store(toCamera.transformDirection(load(model.normals, i, v)).normalize(), i, 3);
      store(load(model.colours, i, v), i, 6);
    }
    for (int i = 0; i < model.indices.length; i += 3) {
      raster.triangle(
          vertices,
          model.indices[i] * Rasteriser.STRIDE,
          model.indices[i + 1] * Rasteriser.STRIDE,
          model.indices[i + 2] * Rasteriser.STRIDE,
          model.finish);
    }
  }

  /** Whether any of a ball, given in the camera's frame, may be in view. */
  public boolean canSee(Vector3dc centre, double radius) {
    double slopeX = raster.width / (2 * raster.focalLength);
    double slopeY = raster.height / (2 * raster.focalLength);
    return Math.abs(centre.x()) + slopeX * centre.z() <= radius * Math.hypot(1, slopeX)
        && Math.abs(centre.y()) + slopeY * centre.z() <= radius * Math.hypot(1, slopeY);
  }

  /** Whether models cover all of a pixel, leaving no sky in it. */
  public boolean isCovered(int x, int y) {
    for (int i = 0; i < SAMPLES_ACROSS * SAMPLES_ACROSS; i++) {
      int row = SAMPLES_ACROSS * y + i / SAMPLES_ACROSS;
      if (raster.nearness[row * raster.width + SAMPLES_ACROSS * x + i % SAMPLES_ACROSS] == 0) {
        return false;
      }
    }
    return true;
  }

  /** Lights what was drawn from a direction in the camera's frame, through air if there is any. */
  public Picture shade(Vector3dc towardSun, @Nullable Air air) {
    Vector3dc toSun = towardSun.normalize(new Vector3d());
    Picture picture = new Picture(raster.width / SAMPLES_ACROSS, raster.height / SAMPLES_ACROSS);
    IntStream.range(0, picture.height()).parallel().forEach(y -> shadeRow(y, toSun, air, picture));
    return picture;
  }

  private void shadeRow(int row, Vector3dc toSun, @Nullable Air air, Picture picture) {
    Vector3d ray = new Vector3d();
    Vector3d light = new Vector3d();
    for (int y = SAMPLES_ACROSS * row; y < SAMPLES_ACROSS * (row + 1); y++) {
      for (int x = 0; x < raster.width; x++) {
        ray.set(x - (raster.width - 1) / 2.0, (raster.height - 1) / 2.0 - y, -raster.focalLength);
        ray.normalize();
        int sample = y * raster.width + x;
        double distance = -1 / (raster.nearness[sample] * ray.z);
        if (raster.nearness[sample] == 0) {
          light.zero();
        } else {
          surfaceLight(sample, ray, toSun, air, light);
        }
        if (air != null) {
          air.apply(ray, distance, toSun, light);
        }
        light.div(SAMPLES_ACROSS * SAMPLES_ACROSS);
        picture.add(x / SAMPLES_ACROSS, row, light.x, light.y, light.z);
      }
    }
  }

  private void surfaceLight(
      int sample, Vector3dc ray, Vector3dc toSun, @Nullable Air air, Vector3d light) {
    Vector3d normal = load(raster.shading, 2 * sample, light).normalize();
    double facingSun = normal.dot(toSun);
    double facingEye = -normal.dot(ray);
    double skylit = air == null ? 0 : air.skylight(normal, toSun);
    // Squaring is near enough to the screen's curve, and far quicker than a power.
    load(raster.shading, 2 * sample + 1, light).mul(light);
    Finish finish = raster.finishes[sample];
    if (finish == Finish.GLOWING) {
      light.mul(4);
      return;
    }
    double skylight = AMBIENT * Math.min(1, Math.max(0.15, 1 + 2 * facingSun));
    if (finish == Finish.PROP) {
      skylight = 0.12 + 0.3 * facingEye;
    }
    double direct = skylight + SUNLIGHT * Math.max(0, facingSun);
    light.mul(direct + 0.75 * skylit, direct + 0.9 * skylit, direct + 1.2 * skylit);
    if (finish == Finish.GLOSSY && facingSun > 0) {
      double mirrored = Math.max(0, ray.dot(toSun) + 2 * facingEye * facingSun);
      double glint = 0.5 * Math.pow(mirrored, 90);
      double sky = 0.4 * Math.pow(1 - Math.max(0, facingEye), 5) * Math.min(1, 4 * facingSun);
      light.add(glint + 0.35 * sky, glint + 0.6 * sky, 0.9 * glint + sky);
    }
  }

  private static Vector3d load(float[] triples, int index, Vector3d dest) {
    return dest.set(triples[3 * index], triples[3 * index + 1], triples[3 * index + 2]);
  }

  private void store(Vector3dc value, int vertex, int field) {
    int at = vertex * Rasteriser.STRIDE + field;
    vertices[at] = value.x();
    vertices[at + 1] = value.y();
    vertices[at + 2] = value.z();
  }
}
