/** Programs that use Orrery as a game would. Each runs with no arguments. */
@NullMarked
package org.orrery.examples;

import org.jspecify.annotations.NullMarked;
