/** Answers about the finest mesh: the ground at a direction, and rays. Not API. */
@NullMarked
package org.orrery.terrain.internal.query;

import org.jspecify.annotations.NullMarked;
