/** Acting on controls and windows, and reading back the result. */
@NullMarked
package io.github.jevcua.atspi.internal.input;

import org.jspecify.annotations.NullMarked;
