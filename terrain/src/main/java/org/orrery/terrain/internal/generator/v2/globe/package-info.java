/** The stage that runs once for a planet: plates, climate and the great rivers. Not API. */
@NullMarked
package org.orrery.terrain.internal.generator.v2.globe;

import org.jspecify.annotations.NullMarked;
