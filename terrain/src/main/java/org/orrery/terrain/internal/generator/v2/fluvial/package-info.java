/**
 * The ground and cover of planets shaped by running water: the temperate and the desert. Not API.
 */
@NullMarked
package org.orrery.terrain.internal.generator.v2.fluvial;

import org.jspecify.annotations.NullMarked;
