/** The save file: named parts and changed chunks in one SQLite database, committed together. */
@NullMarked
package org.orrery.streaming.store;

import org.jspecify.annotations.NullMarked;
