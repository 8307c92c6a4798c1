/**
 * The second generator: its planets, put together from the stages in the packages below. Not API.
 */
@NullMarked
package org.orrery.terrain.internal.generator.v2;

import org.jspecify.annotations.NullMarked;
