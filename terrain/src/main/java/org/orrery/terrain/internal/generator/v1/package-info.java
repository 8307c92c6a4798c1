/**
 * The first generator: its landforms, presets, biomes and skirts. Frozen, since saves rely on its
 * bits. Not API.
 */
@NullMarked
package org.orrery.terrain.internal.generator.v1;

import org.jspecify.annotations.NullMarked;
