/** The stage that refines the great rivers into valleys, tile by tile. Not API. */
@NullMarked
package org.orrery.terrain.internal.generator.v2.valleys;

import org.jspecify.annotations.NullMarked;
