/** Tables of records: reading them from the files that people save, and writing them back. */
@NullMarked
package io.github.jevcua.planner.internal.rows;

import org.jspecify.annotations.NullMarked;
