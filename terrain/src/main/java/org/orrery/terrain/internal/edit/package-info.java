/** Edits: what each does to the ground, and how they are found by place. Not API. */
@NullMarked
package org.orrery.terrain.internal.edit;

import org.jspecify.annotations.NullMarked;
