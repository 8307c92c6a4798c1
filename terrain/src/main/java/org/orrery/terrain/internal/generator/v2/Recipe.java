package org.orrery.terrain.internal.generator.v2;

/**
 * Everything that decides a planet of the second generator.
 *
 * @param ruggedness from 0 to 2, where 1 is as on Earth
 * @param seaShare the share of the planet under its sea, from 0 to 0.95
 */
public record Recipe(Style style, long seed, double radius, double ruggedness, double seaShare) {}
