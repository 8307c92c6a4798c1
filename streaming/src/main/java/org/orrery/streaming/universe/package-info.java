/** A universe generated from a seed, whose bodies exist only while someone is near them. */
@NullMarked
package org.orrery.streaming.universe;

import org.jspecify.annotations.NullMarked;
