/** The parts of the {@code Server} example. */
@NullMarked
package org.orrery.examples.server;

import org.jspecify.annotations.NullMarked;
