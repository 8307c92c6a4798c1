/** Jobs for the executor, calls for the game's listeners, and the limit on one update's work. */
@NullMarked
package org.orrery.streaming.internal.work;

import org.jspecify.annotations.NullMarked;
