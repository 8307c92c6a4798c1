package org.orrery.terrain.internal.generator.v2.valleys;

import org.orrery.terrain.internal.generator.v2.shape.Vec;

/**
 * A place on a valley's floor. Once made, it is the same at every finer level.
 *
 * @param id names it in every tile, and seeds what is made from it
 * @param heading the way that its valley runs, a unit vector or zero
 * @param height metres above the sea
 * @param plain metres of level floor on each side
 * @param shallow 0 in a valley; in a gully, how many metres up a valley's side its bed would be
 * @param steepness of the hillsides near it, about 1 in young mountains
 * @param discharge cubic metres a second
 * @param runoff cubic metres a second from each square metre near it
 */
public record Node(
    long id,
    Vec at,
    Vec heading,
    double height,
    float plain,
    float shallow,
    float steepness,
    float discharge,
    float runoff) {}
