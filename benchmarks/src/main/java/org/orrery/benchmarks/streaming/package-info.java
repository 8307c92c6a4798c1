/** Measurements of the streaming module. */
@NullMarked
package org.orrery.benchmarks.streaming;

import org.jspecify.annotations.NullMarked;
