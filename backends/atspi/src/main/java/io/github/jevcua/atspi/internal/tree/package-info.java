/** Reading a window's accessibility tree, and turning it into a snapshot. */
@NullMarked
package io.github.jevcua.atspi.internal.tree;

import org.jspecify.annotations.NullMarked;
