/** Curves, noise and cube coordinates that every stage of the second generator uses. Not API. */
@NullMarked
package org.orrery.terrain.internal.generator.v2.shape;

import org.jspecify.annotations.NullMarked;
