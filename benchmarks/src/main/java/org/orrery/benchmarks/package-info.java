/** The harness that runs every measurement and reports it. */
@NullMarked
package org.orrery.benchmarks;

import org.jspecify.annotations.NullMarked;
